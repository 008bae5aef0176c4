/* Every difference between the supported PHP versions. */

#ifndef GASYNC_COMPAT_H
#define GASYNC_COMPAT_H

#include "php.h"
#include "php_network.h"
#include "zend_fibers.h"

#if PHP_VERSION_ID < 80200
# error "gasync needs PHP 8.2 or later"
#endif

#ifndef ZEND_STACK_ALIGNED
# define ZEND_STACK_ALIGNED
#endif

#if PHP_VERSION_ID >= 80400
typedef zend_result gasync_iterator_result;
#else
typedef int gasync_iterator_result;
#endif

/* The engine's result changed from bool to zend_result; the stack tells on every version. */
static inline bool gasync_context_init(zend_fiber_context *context, zend_fiber_coroutine entry, size_t size)
{
	zend_fiber_init_context(context, zend_ce_fiber, entry, size);
	return context->stack != NULL;
}

/* Lets the engine throw before the running fiber's C stack overflows. PHP 8.2 has no such check. */
static inline void gasync_context_limit_stack(zend_fiber_context *context)
{
#ifdef ZEND_CHECK_STACK_LIMIT
	EG(stack_base) = zend_fiber_stack_base(context->stack);
	EG(stack_limit) = zend_fiber_stack_limit(context->stack);
#else
	(void) context;
#endif
}

/* The leading members of the engine's private struct _zend_fiber_stack, the same from 8.2 to 8.5. */
typedef struct gasync_stack_bounds {
	char *low;
	size_t size;
} gasync_stack_bounds;

static inline const gasync_stack_bounds *gasync_context_bounds(const zend_fiber_context *context)
{
	return (const gasync_stack_bounds *) context->stack;
}

/* The leading members of ext/openssl's private socket data, the same from 8.2 to 8.5. Nothing else tells a tls://
 * stream from a tcp:// one before its handshake. */
typedef struct gasync_openssl_socket {
	php_netstream_data_t socket;
	void *handle;
	void *context;
	struct timeval connect_timeout;
	int enable_on_connect;
	int is_client;
	int active;
	php_stream_xport_crypt_method_t method;
} gasync_openssl_socket;

static inline bool gasync_stream_is_openssl(const php_stream *stream)
{
	return strcmp(stream->ops->label, "tcp_socket/ssl") == 0;
}

/* For one of ext/openssl's streams. */
static inline bool gasync_stream_tls_active(const php_stream *stream)
{
	return ((const gasync_openssl_socket *) stream->abstract)->active;
}

/* The protocols that the stream's scheme asks for, or 0. */
static inline php_stream_xport_crypt_method_t gasync_stream_tls_method(const php_stream *stream)
{
	const gasync_openssl_socket *socket = stream->abstract;

	return gasync_stream_is_openssl(stream) && socket->enable_on_connect ? socket->method : 0;
}

#endif
