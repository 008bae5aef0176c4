#include "src/net/listener.h"

#include "src/net/resolver.h"
#include "src/net/socket.h"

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

/* A lack of descriptors is no reason to stop serving, so it is never thrown. It is reported once for each spell. */
static void gasync_listener_starve(gasync_socket *listener, int error)
{
	static const char format[] = "Cannot accept a connection, and will try again: %s";
	bool reported = listener->starved;

	listener->starved = true;
	listener->resume_at = gasync_now() + GASYNC_ACCEPT_BACKOFF;
	gasync_socket_update(listener);
	if (reported) {
		return;
	}
	if (listener->manager->handlers[GASYNC_EVENT_ERROR]) {
		gasync_socket_report(listener, gasync_exception_new(spl_ce_RuntimeException, format, strerror(error)));
	} else {
		gasync_log(format, strerror(error));
	}
}

void gasync_listener_ready(gasync_connection *connection, uint32_t direction)
{
	gasync_socket *listener = gasync_socket_from(connection);

	for (int i = 0; i < GASYNC_ACCEPT_BATCH && listener->manager && !EG(exception); i++) {
		int fd = gasync_accept(gasync_socket_fd(listener));

		if (fd == -EAGAIN) {
			listener->starved = false;
			return;
		}
		if (fd < 0) {
			gasync_listener_starve(listener, -fd);
			return;
		}

		php_stream *stream = gasync_socket_stream(fd, "tcp://", PHP_STREAM_CONTEXT(connection->record->stream));
		if (stream) {
			gasync_socket *socket =
				gasync_socket_adopt(listener->manager, stream, GASYNC_SOCKET_STREAM, connection->read_size);

			GC_DELREF(stream->res);
			gasync_socket_raise(socket, GASYNC_EVENT_ACCEPT, 0, NULL, 0);
			gasync_socket_update(socket);
		}
	}
}
