/* Resolves a host, and tries each of its addresses in turn. */

#ifndef GASYNC_CONNECTOR_H
#define GASYNC_CONNECTOR_H

#include "src/loop/timer.h"
#include "src/loop/watcher.h"
#include "src/net/resolver.h"

typedef struct gasync_connector gasync_connector;

typedef struct gasync_connector_ops {
	/* Called from the loop with NULL, or with an exception that it takes over. The connector is gone. */
	void (*done)(void *owner, zend_object *error);
	/* The loop drops its work. The owner must free the connector. */
	void (*discard)(void *owner, gasync_reset reason);
} gasync_connector_ops;

typedef struct gasync_target {
	zend_string *host; /* Or the path of a Unix socket. */
	uint16_t port;
	int type;
	bool local;
	uint64_t deadline;
} gasync_target;

/* Gives the socket, which belongs to the caller and keeps its number through every attempt; or -1 after throwing.
 * *pending is NULL if nothing is left to wait for, as with a datagram socket and a known address. */
int gasync_connect(
	const gasync_target *target, const gasync_connector_ops *ops, void *owner, gasync_connector **pending);

/* Call before the socket is closed. Runs no PHP code. */
void gasync_connector_free(gasync_connector *connector);

void gasync_connectors_reset(gasync_reset reason);

#endif
