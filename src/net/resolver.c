#include "src/net/resolver.h"

#include "src/loop/timer.h"
#include "src/loop/watcher.h"

#include <netdb.h>

static void gasync_lookup_add(gasync_lookup *lookup, const struct sockaddr *address, size_t length)
{
	lookup->addresses = safe_erealloc(lookup->addresses, lookup->count + 1, sizeof(gasync_address), 0);
	gasync_address_set(&lookup->addresses[lookup->count++], address, length, lookup->port);
}

/* Answers what needs no server: an IP address, or a name that RFC 6761 says cannot exist. */
static bool gasync_lookup_begin(gasync_lookup *lookup, const zend_string *host, uint16_t port)
{
	static const char invalid[] = ".invalid";
	size_t length = ZSTR_LEN(host), suffix = sizeof(invalid) - 1;
	gasync_address address;

	lookup->port = port;
	lookup->error = "Domain name not found";
	if (gasync_address_parse(&address, host, port)) {
		gasync_lookup_add(lookup, &address.any, address.length);
		return true;
	}
	return length >= suffix && strcasecmp(ZSTR_VAL(host) + length - suffix, invalid) == 0;
}

void gasync_lookup_blocking(gasync_lookup *lookup, const zend_string *host, uint16_t port)
{
	struct addrinfo hints = {.ai_socktype = SOCK_STREAM}, *found;

	if (gasync_lookup_begin(lookup, host, port)) {
		return;
	}

	int status = getaddrinfo(ZSTR_VAL(host), NULL, &hints, &found);
	if (status != 0) {
		lookup->error = gai_strerror(status);
		return;
	}
	for (const struct addrinfo *each = found; each; each = each->ai_next) {
		gasync_lookup_add(lookup, each->ai_addr, each->ai_addrlen);
	}
	freeaddrinfo(found);
}

#ifdef GASYNC_HAVE_CARES

# define CARES_NO_DEPRECATED
# include <ares.h>

/* Each query has a channel of its own. That makes it cancellable alone, sees changes to the system's settings,
 * and leaves nothing for a forked child to share. */
typedef struct gasync_query {
	gasync_lookup *lookup;
	ares_channel channel;
	gasync_timer timer;
	gasync_link sockets;
	bool answered;
} gasync_query;

typedef struct gasync_query_socket {
	gasync_watcher watcher;
	gasync_link link;
	gasync_query *query;
} gasync_query_socket;

const char *gasync_resolver_version(void)
{
	return ares_version(NULL);
}

static void gasync_query_end(gasync_lookup *lookup)
{
	gasync_query *query = lookup->query;

	if (query) {
		lookup->query = NULL;
		gasync_timer_disarm(&query->timer);
		/* It reports each socket as it closes it. */
		ares_destroy(query->channel);
		efree(query);
	}
}

/* Gives true if the query has ended. */
static bool gasync_query_settle(gasync_query *query)
{
	struct timeval longest = {.tv_sec = 1}, wait;

	if (query->answered) {
		gasync_query_end(query->lookup);
		return true;
	}

	const struct timeval *next = ares_timeout(query->channel, &longest, &wait);
	gasync_timer_arm(
		&query->timer, gasync_now() + (uint64_t) next->tv_sec * GASYNC_NS_PER_SECOND + (uint64_t) next->tv_usec * 1000);
	return false;
}

static void gasync_query_process(gasync_query *query, int fd, uint32_t events)
{
	gasync_lookup *lookup = query->lookup;

	ares_process_fd(
		query->channel, events & GASYNC_READ ? fd : ARES_SOCKET_BAD, events & GASYNC_WRITE ? fd : ARES_SOCKET_BAD);
	if (gasync_query_settle(query)) {
		lookup->done(lookup);
	}
}

static bool gasync_query_ready(gasync_watcher *watcher, uint32_t events)
{
	gasync_query_process(GASYNC_CONTAINER(watcher, gasync_query_socket, watcher)->query, watcher->fd, events);
	return true;
}

static void gasync_query_timed_out(gasync_timer *timer, uint64_t now)
{
	gasync_query_process(GASYNC_CONTAINER(timer, gasync_query, timer), -1, 0);
}

static void gasync_query_watch(void *data, ares_socket_t fd, int readable, int writable)
{
	gasync_query *query = data;
	gasync_query_socket *socket = NULL;

	GASYNC_LIST_FOREACH (link, &query->sockets) {
		if (GASYNC_CONTAINER(link, gasync_query_socket, link)->watcher.fd == fd) {
			socket = GASYNC_CONTAINER(link, gasync_query_socket, link);
		}
	}
	if (!socket) {
		socket = emalloc(sizeof(*socket));
		socket->query = query;
		gasync_watcher_init(&socket->watcher, fd, gasync_query_ready);
		gasync_list_append(&query->sockets, &socket->link);
	}

	if (!readable && !writable) {
		gasync_watcher_close(&socket->watcher);
		gasync_unlink(&socket->link);
		efree(socket);
		return;
	}

	int error = gasync_watcher_want(&socket->watcher, (readable ? GASYNC_READ : 0) | (writable ? GASYNC_WRITE : 0));
	if (error) {
		query->answered = true;
		query->lookup->error = strerror(-error);
	}
}

static void gasync_query_answered(void *data, int status, int timeouts, struct ares_addrinfo *result)
{
	gasync_query *query = data;

	if (status != ARES_EDESTRUCTION) {
		query->answered = true;
		query->lookup->error = ares_strerror(status == ARES_SUCCESS ? ARES_ENODATA : status);
	}
	if (result) {
		for (const struct ares_addrinfo_node *node = result->nodes; node; node = node->ai_next) {
			gasync_lookup_add(query->lookup, node->ai_addr, node->ai_addrlen);
		}
		ares_freeaddrinfo(result);
	}
}

bool gasync_lookup_start(gasync_lookup *lookup, const zend_string *host, uint16_t port)
{
	static const gasync_timer_ops timer_ops = {.fire = gasync_query_timed_out};

	if (gasync_lookup_begin(lookup, host, port)) {
		return true;
	}

	gasync_query *query = ecalloc(1, sizeof(*query));
	struct ares_options options = {.sock_state_cb = gasync_query_watch, .sock_state_cb_data = query};
	query->lookup = lookup;
	gasync_timer_init(&query->timer, &timer_ops);
	gasync_list_init(&query->sockets);

	int status = ares_init_options(&query->channel, &options, ARES_OPT_SOCK_STATE_CB);
	if (status != ARES_SUCCESS) {
		lookup->error = ares_strerror(status);
		efree(query);
		return true;
	}
	lookup->query = query;

	const char *servers = zend_ini_string(ZEND_STRL("gasync.dns_servers"), false);
	if (*servers && ares_set_servers_ports_csv(query->channel, servers) != ARES_SUCCESS) {
		lookup->error = "gasync.dns_servers is not a list of addresses";
		query->answered = true;
	} else {
		struct ares_addrinfo_hints hints = {.ai_family = AF_UNSPEC, .ai_socktype = SOCK_STREAM};

		ares_getaddrinfo(query->channel, ZSTR_VAL(host), NULL, &hints, gasync_query_answered, query);
	}
	return gasync_query_settle(query);
}

#else

const char *gasync_resolver_version(void)
{
	return NULL;
}

static void gasync_query_end(gasync_lookup *lookup)
{
}

bool gasync_lookup_start(gasync_lookup *lookup, const zend_string *host, uint16_t port)
{
	gasync_lookup_blocking(lookup, host, port);
	return true;
}

#endif

void gasync_lookup_clear(gasync_lookup *lookup)
{
	gasync_query_end(lookup);
	if (lookup->addresses) {
		efree(lookup->addresses);
	}
	lookup->addresses = NULL;
	lookup->count = 0;
}
