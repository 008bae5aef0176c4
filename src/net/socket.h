/* One socket of a manager: its events, its limits, and its way to being closed. */

#ifndef GASYNC_SOCKET_H
#define GASYNC_SOCKET_H

#include "src/net/connector.h"
#include "src/net/manager.h"

#define GASYNC_DEFAULT_BUFFER_SIZE 1024

typedef enum gasync_socket_kind {
	GASYNC_SOCKET_STREAM,
	GASYNC_SOCKET_LISTENER,
	GASYNC_SOCKET_DATAGRAM,
} gasync_socket_kind;

typedef enum gasync_socket_state {
	GASYNC_SOCKET_OPEN,
	GASYNC_SOCKET_CLOSING, /* Sending is refused, and the queue drains. */
	GASYNC_SOCKET_LEAVING, /* The disconnect task is queued or running. */
	GASYNC_SOCKET_SPENT, /* A kept channel, after its disconnect event. */
} gasync_socket_state;

typedef struct gasync_socket {
	gasync_connection connection;
	gasync_manager *manager; /* NULL once it is removed. */
	zval resource;
	gasync_connector *connector;
	struct gasync_datagrams *datagrams; /* Those queued, or NULL. */
	gasync_link drain_waiters;
	gasync_timer timer;
	/* Each is 0 unless it applies. */
	uint64_t close_by; /* For a peer that does not read. */
	uint64_t taken_by; /* For a full inbox that no handler is going to take. */
	uint64_t greeted_by; /* For accept and connect handlers, after the peer's input has ended. */
	uint64_t resume_at; /* For a listener that is backing off. */
	uint32_t receivers; /* Unfinished receive handlers. */
	uint32_t greeters; /* Unfinished accept and connect handlers. */
	size_t announced; /* The bytes that those receivers were raised for. */
	size_t replies; /* No more than this much of the queue was sent in answer to input. */
	gasync_socket_kind kind;
	gasync_socket_state state;
	bool served; /* False in a forked child, which may still send on it. */
	bool heard; /* Input came while it was closing. */
	bool starved; /* The listener's last accept failed. */
	/* Between a worker and its parent: it closes without waiting for handlers, and has no deadline. */
	bool channel;
	bool kept; /* A channel that takes sends even after close(), until the worker ends. */
} gasync_socket;

static inline gasync_socket *gasync_socket_from(gasync_connection *connection)
{
	return GASYNC_CONTAINER(connection, gasync_socket, connection);
}

static inline gasync_socket *gasync_socket_find(const gasync_manager *manager, const zval *resource)
{
	return zend_hash_index_find_ptr(&manager->sockets, Z_RES_HANDLE_P(resource));
}

/* -1 for a stream that cannot be polled. */
static inline int gasync_socket_fd(const gasync_socket *socket)
{
	return socket->connection.record->watcher.fd;
}

/* The stream is non-blocking. Follow with gasync_socket_update(). */
gasync_socket *gasync_socket_adopt(
	gasync_manager *manager, php_stream *stream, gasync_socket_kind kind, zend_long read_size);

/* Gives the new socket's stream, or NULL after throwing. */
php_stream *gasync_socket_connect(gasync_manager *manager, const gasync_target *target, zend_long read_size);

/* Acts on the socket's state. It queues tasks, but runs no PHP code. */
void gasync_socket_update(gasync_socket *socket);

/* Queues a task for the event, if it has a handler, and tells whether it has. Two further arguments may follow the
 * socket. The bytes count against the receive limit until the handler ends. */
bool gasync_socket_raise(gasync_socket *socket, gasync_event event, uint32_t argc, zval *argv, size_t bytes);

/* Raises the error event, or has the loop throw. Takes over the exception. */
void gasync_socket_report(gasync_socket *socket, zend_object *error);

/* Empties the inbox, and gives its bytes or NULL. */
zend_string *gasync_socket_take(gasync_socket *socket);

size_t gasync_socket_queued(const gasync_socket *socket);

/* Call after adding that much to the queue. */
void gasync_socket_note_send(gasync_socket *socket, size_t length);

/* Call after the queue has shrunk. */
void gasync_socket_note_sent(gasync_connection *connection);

void gasync_socket_close(gasync_socket *socket);

/* Stops serving it, and drops its buffers. */
void gasync_socket_detach(gasync_socket *socket);

/* Closing the stream can run any PHP code. The caller holds the manager. */
void gasync_socket_remove(gasync_socket *socket, gasync_removal how);

#endif
