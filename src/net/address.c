#include "src/net/address.h"

#include "ext/standard/file.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/tcp.h>

zend_string *gasync_host_new(const char *text, size_t length)
{
	if (length >= 2 && text[0] == '[' && text[length - 1] == ']') {
		text++;
		length -= 2;
	}
	return length && !memchr(text, '\0', length) ? zend_string_init(text, length, false) : NULL;
}

zend_string *gasync_host_and_port(const char *text, size_t length, uint16_t *port)
{
	const char *colon = zend_memrchr(text, ':', length), *end = text + length;
	unsigned number = 0;

	if (!colon || colon + 1 == end) {
		return NULL;
	}
	for (const char *digit = colon + 1; digit < end; digit++) {
		number = number * 10 + (unsigned) (*digit - '0');
		if (*digit < '0' || *digit > '9' || number > UINT16_MAX) {
			return NULL;
		}
	}
	*port = (uint16_t) number;
	return gasync_host_new(text, (size_t) (colon - text));
}

zend_string *gasync_endpoint_text(const zend_string *host, uint16_t port)
{
	return zend_strpprintf(0, strchr(ZSTR_VAL(host), ':') ? "[%s]:%u" : "%s:%u", ZSTR_VAL(host), port);
}

void gasync_address_set(gasync_address *address, const struct sockaddr *source, size_t length, uint16_t port)
{
	address->length = (socklen_t) MIN(length, sizeof(address->v6));
	memcpy(&address->v6, source, address->length);
	/* It lies at the same place in both families. */
	address->v4.sin_port = htons(port);
}

bool gasync_address_parse(gasync_address *address, const zend_string *host, uint16_t port)
{
	struct sockaddr_in v4 = {.sin_family = AF_INET};
	struct addrinfo hints = {.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_DGRAM}, *found;

	if (inet_pton(AF_INET, ZSTR_VAL(host), &v4.sin_addr) == 1) {
		gasync_address_set(address, (struct sockaddr *) &v4, sizeof(v4), port);
		return true;
	}
	/* This knows the other spellings, such as a scope after an IPv6 address. */
	if (getaddrinfo(ZSTR_VAL(host), NULL, &hints, &found) != 0) {
		return false;
	}
	gasync_address_set(address, found->ai_addr, found->ai_addrlen, port);
	freeaddrinfo(found);
	return true;
}

zend_string *gasync_address_text(gasync_address *address)
{
	zend_string *text = NULL;

	if (address->length) {
		php_network_populate_name_from_sockaddr(&address->any, address->length, &text, NULL, NULL);
	}
	return text ? text : ZSTR_EMPTY_ALLOC();
}

int gasync_socket_open(int family, int type)
{
	int fd = socket(family, type | SOCK_NONBLOCK | SOCK_CLOEXEC, 0), on = 1;

	if (fd >= 0 && type == SOCK_STREAM && family != AF_UNIX) {
		setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof(on));
	}
	return fd;
}

static php_stream *gasync_stream_set_socket(php_stream *stream, int fd)
{
	php_netstream_data_t *socket = stream->abstract;

	socket->socket = fd;
	socket->is_blocked = false;
	php_stream_auto_cleanup(stream);
	return stream;
}

php_stream *gasync_socket_stream(int fd, const char *url, php_stream_context *context)
{
	zend_string *reason = NULL;
	/* Told neither to bind nor to connect, the transport makes a stream that has no socket yet. */
	php_stream *stream =
		php_stream_xport_create(url, strlen(url), 0, STREAM_XPORT_CLIENT, NULL, NULL, context, &reason, NULL);

	if (!stream) {
		close(fd);
		gasync_throw_runtime("Cannot make a stream for %s: %s", url, reason ? ZSTR_VAL(reason) : "PHP refused");
		if (reason) {
			zend_string_release(reason);
		}
		return NULL;
	}

	return gasync_stream_set_socket(stream, fd);
}

php_stream *gasync_endpoint_stream(int fd, int type, const zend_string *host, uint16_t port)
{
	zend_string *endpoint = gasync_endpoint_text(host, port);
	zend_string *url = zend_strpprintf(0, "%s://%s", type == SOCK_STREAM ? "tcp" : "udp", ZSTR_VAL(endpoint));
	php_stream *stream = gasync_socket_stream(fd, ZSTR_VAL(url), FG(default_context));

	zend_string_release(endpoint);
	zend_string_release(url);
	return stream;
}

bool gasync_socket_pair(int fds[2])
{
	if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0, fds) != 0) {
		gasync_throw_runtime("Cannot make a socket pair: %s", strerror(errno));
		return false;
	}
	return true;
}

php_stream *gasync_pair_stream(int fd)
{
	return gasync_stream_set_socket(php_stream_sock_open_from_socket(fd, NULL), fd);
}
