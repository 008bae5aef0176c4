/* Host names to addresses: through c-ares, or in a build without it through the blocking getaddrinfo(). */

#ifndef GASYNC_RESOLVER_H
#define GASYNC_RESOLVER_H

#include "src/net/address.h"

typedef struct gasync_lookup gasync_lookup;

/* The owner embeds it, zeroed. */
struct gasync_lookup {
	/* Called from the loop, unless the answer was known at once. */
	void (*done)(gasync_lookup *lookup);
	struct gasync_query *query; /* While it is under way. */
	gasync_address *addresses; /* In the order in which to try them. */
	size_t count;
	const char *error; /* Why there are none. */
	uint16_t port;
};

/* NULL in a build without c-ares. */
const char *gasync_resolver_version(void);

/* Gives true if the answer is in already, as for an IP address or a name in the hosts file. Runs no PHP code. */
bool gasync_lookup_start(gasync_lookup *lookup, const zend_string *host, uint16_t port);

/* For a call that must have its answer before it returns. */
void gasync_lookup_blocking(gasync_lookup *lookup, const zend_string *host, uint16_t port);

/* Cancels the query, and frees the addresses. */
void gasync_lookup_clear(gasync_lookup *lookup);

#endif
