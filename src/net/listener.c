#include "src/net/listener.h"

#include "src/net/resolver.h"

/* Gives a negative errno on failure. */
static int gasync_listen_at(gasync_address *address, int type, int backlog)
{
	int fd = gasync_socket_open(address->any.sa_family, type), on = 1;

	if (fd < 0) {
		return -errno;
	}
	/* On a datagram socket this would let a second one bind the port, and take its traffic. */
	if (type == SOCK_STREAM) {
		setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof(on));
	}
	if (bind(fd, &address->any, address->length) == 0 && (type != SOCK_STREAM || listen(fd, backlog) == 0)
		&& getsockname(fd, &address->any, &address->length) == 0) {
		return fd;
	}

	int error = errno;
	close(fd);
	return -error;
}

int gasync_listen(const zend_string *host, uint16_t *port, int type, int backlog)
{
	gasync_lookup lookup = {0};
	int fd = -1;

	gasync_lookup_blocking(&lookup, host, *port);
	/* A port that is taken on one address is not made up for by another. */
	for (size_t i = 0; i < lookup.count && fd < 0 && fd != -EADDRINUSE; i++) {
		fd = gasync_listen_at(&lookup.addresses[i], type, backlog);
		if (fd >= 0) {
			*port = ntohs(lookup.addresses[i].v4.sin_port);
		}
	}
	if (fd < 0) {
		zend_string *name = gasync_endpoint_text(host, *port);

		gasync_throw_runtime("Cannot bind %s: %s", ZSTR_VAL(name), lookup.count ? strerror(-fd) : lookup.error);
		zend_string_release(name);
	}
	gasync_lookup_clear(&lookup);
	return MAX(fd, -1);
}

int gasync_accept(int listener)
{
	int fd = accept4(listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);

	if (fd >= 0) {
		return fd;
	}
	switch (errno) {
		/* Linux reports here what has befallen a connection that was still waiting. */
		case ECONNABORTED:
		case EPROTO:
		case ENETDOWN:
		case ENETUNREACH:
		case EHOSTDOWN:
		case EHOSTUNREACH:
		case ENONET:
		case EINTR:
			return -EAGAIN;
		default:
			return -errno;
	}
}
