/* The one connection: buffered non-blocking bytes, over a descriptor or a PHP stream. It flushes when its writer
 * waits or ends, so what is written in one go leaves in one system call. */

#ifndef GASYNC_CONNECTION_H
#define GASYNC_CONNECTION_H

#include "src/io/stream.h"
#include "src/net/buffer.h"

/* The most that one read takes while input keeps filling the buffer. */
#define GASYNC_BULK_SIZE ((size_t) 256 * 1024)

typedef struct gasync_connection gasync_connection;

/* The connection stays valid during each call, even if the owner closes it there. */
typedef struct gasync_connection_ops {
	/* The inbox has grown by that much, or with 0 the input has ended. */
	void (*received)(gasync_connection *connection, size_t length);
	/* The outbox has shrunk. May be NULL. */
	void (*sent)(gasync_connection *connection);
	/* Takes over the exception. The outbox has been dropped, and nothing more happens. */
	void (*failed)(gasync_connection *connection, zend_object *error);
	/* The connection is closed and no longer in use. */
	void (*free)(gasync_connection *connection);
	/* For a stream, as in gasync_holder_ops. */
	void (*closing)(gasync_connection *connection);
	void (*closed)(gasync_connection *connection);
	/* For a listener or a datagram socket, which the owner reads and writes itself. May be NULL. */
	void (*ready)(gasync_connection *connection, uint32_t direction);
} gasync_connection_ops;

struct gasync_connection {
	const gasync_connection_ops *ops;
	gasync_stream *record; /* NULL over a descriptor, and after closing. */
	union {
		gasync_holder holder;
		struct {
			gasync_watcher watcher;
			gasync_link link;
		};
	};
	gasync_job flush;
	gasync_inbox inbox;
	gasync_outbox outbox;
	uint32_t read_size;
	uint32_t pins;
	bool reading; /* The owner wants input. */
	bool connecting; /* Nothing is read or written yet. */
	bool blocked; /* Output waits for room in the kernel. */
	bool finishing; /* Nothing more will be sent. */
	bool bulk; /* The last read was a full one. */
	bool input_ended;
	bool failed;
	bool closed;
};

/* The memory is zeroed. Neither reads until the owner sets reading and calls gasync_connection_update(). */
void gasync_connection_open_fd(gasync_connection *connection, const gasync_connection_ops *ops, int fd);
void gasync_connection_open_stream(gasync_connection *connection, const gasync_connection_ops *ops, php_stream *stream);

/* Call after changing a flag. It may report a failure. */
void gasync_connection_update(gasync_connection *connection);

/* Queues a string that is not empty. Runs no PHP code. */
void gasync_connection_send(gasync_connection *connection, zend_string *data);

/* Has the output flushed as soon as the writer waits or ends. */
void gasync_connection_schedule(gasync_connection *connection);

/* One attempt each, without waiting for the kernel's word. The first tells whether it got any bytes. */
bool gasync_connection_read(gasync_connection *connection);
void gasync_connection_flush(gasync_connection *connection);

/* For an owner that will send no more. Tells whether all output has gone, with what write filters held back;
 * if not, sent() or failed() follows. Runs no PHP code. */
bool gasync_connection_finish(gasync_connection *connection);

/* Acts as if the kernel had reported that direction ready. */
void gasync_connection_serve(gasync_connection *connection, uint32_t direction);

/* The bytes that the kernel has yet to take. */
static inline size_t gasync_connection_queued(const gasync_connection *connection)
{
	const gasync_stream *record = connection->record;

	return connection->outbox.size + (record && record->unsent.s ? ZSTR_LEN(record->unsent.s) : 0);
}

/* Takes over the exception. */
void gasync_connection_fail(gasync_connection *connection, zend_object *error);

/* Drops the buffers, and closes a descriptor; a stream stays open. Runs no PHP code. */
void gasync_connection_close(gasync_connection *connection);

static inline void gasync_connection_unpin(gasync_connection *connection)
{
	if (--connection->pins == 0 && connection->closed) {
		connection->ops->free(connection);
	}
}

/* A forked child closes its copies of the descriptors. Their owners find the connections failed. */
void gasync_connections_reset(gasync_reset reason);

#endif
