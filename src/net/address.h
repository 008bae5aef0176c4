/* Socket addresses, and PHP streams around our own sockets. */

#ifndef GASYNC_ADDRESS_H
#define GASYNC_ADDRESS_H

#include "src/support.h"

#include <netinet/in.h>
#include <sys/un.h>

typedef struct gasync_address {
	union {
		struct sockaddr any;
		struct sockaddr_in v4;
		struct sockaddr_in6 v6;
		struct sockaddr_un local;
	};
	socklen_t length;
} gasync_address;

/* Gives the host without the brackets of an IPv6 address, or NULL if it is empty or holds a NUL. */
zend_string *gasync_host_new(const char *text, size_t length);

/* Splits "host:port". Gives NULL if it is malformed. */
zend_string *gasync_host_and_port(const char *text, size_t length, uint16_t *port);

/* "host:port", with brackets where they are needed. */
zend_string *gasync_endpoint_text(const zend_string *host, uint16_t port);

/* Whether the host is an IP address, which it then stores. */
bool gasync_address_parse(gasync_address *address, const zend_string *host, uint16_t port);

void gasync_address_set(gasync_address *address, const struct sockaddr *source, size_t length, uint16_t port);

/* As stream_socket_get_name() writes it. */
zend_string *gasync_address_text(gasync_address *address);

/* A non-blocking, close-on-exec socket, without Nagle's delay. Gives -1 with errno set. */
int gasync_socket_open(int family, int type);

/* Wraps a non-blocking socket in the kind of stream that PHP would make for the URL, and takes it over.
 * Gives NULL after throwing. */
php_stream *gasync_socket_stream(int fd, const char *url, php_stream_context *context);

/* The same for a TCP or UDP socket, with the default context. */
php_stream *gasync_endpoint_stream(int fd, int type, const zend_string *host, uint16_t port);

/* Two connected non-blocking, close-on-exec sockets. Gives false after throwing. */
bool gasync_socket_pair(int fds[2]);

/* Takes over one of them. */
php_stream *gasync_pair_stream(int fd);

#endif
