/* The loop's record of one PHP stream: who waits on each direction, and its watcher. */

#ifndef GASYNC_STREAM_H
#define GASYNC_STREAM_H

#include "src/loop/wait.h"
#include "src/loop/watcher.h"

#include "zend_smart_str.h"

/* The index of GASYNC_READ or GASYNC_WRITE in gasync_stream.sides. */
#define GASYNC_SIDE(direction) ((direction) -1)

/* A direction has requests or a watcher, never both. */
typedef struct gasync_side {
	gasync_link requests; /* A line of waits, whose owners hold the resource. */
	zend_object *watcher; /* Owned, together with one reference to the resource. */
} gasync_side;

typedef struct gasync_holder gasync_holder;

typedef struct gasync_holder_ops {
	/* The record is pinned, and its stream open. */
	void (*ready)(gasync_holder *holder, uint32_t direction);
	/* Native code is about to close the descriptor. Runs no PHP code. */
	void (*closing)(gasync_holder *holder);
	/* It has been closed. The holder must leave the record. */
	void (*closed)(gasync_holder *holder);
} gasync_holder_ops;

/* C code that has adopted a stream, and holds its resource. A side's requests or watcher go before it. */
struct gasync_holder {
	const gasync_holder_ops *ops;
	uint8_t wanted;
	uint8_t claimed; /* The directions that refuse requests. */
	uint8_t revoked; /* Those that the program has taken from it with GAsync::removeStream(). */
};

typedef struct gasync_stream {
	/* A pollable stream uses this copy of its ops until it closes. That tells us of a native fclose() or read
	 * without scanning, and leads from the stream to its record. */
	php_stream_ops ops;
	const php_stream_ops *inner; /* NULL for a stream that cannot be polled. */
	php_stream *stream; /* See gasync_stream_open(). */
	zend_resource *resource; /* Valid while a side is in use. */
	zend_ulong id;
	gasync_watcher watcher;
	gasync_link link;
	gasync_side sides[2];
	gasync_holder *holder;
	gasync_wait *serving; /* The request whose transfer is under way, unless it has ended meanwhile. */
	smart_str unsent; /* Output of write filters that the kernel has not taken. PHP itself would drop it. */
	uint32_t pins; /* Frames that use the record. */
	bool socket; /* One of PHP's own, perhaps ext/openssl's. */
	bool nonblocking;
	bool read_ahead; /* TLS may hold decrypted bytes, which the kernel does not report. */
	bool transferring; /* Inside a read or write of ours, which may run wrappers and filters. */
	bool diverting;
	bool close_after;
	bool torn; /* A write was cancelled part-way. */
} gasync_stream;

gasync_stream *gasync_stream_find(php_stream *stream);

/* Finds or makes the record. Follow with gasync_stream_update(). */
gasync_stream *gasync_stream_record(php_stream *stream);

/* The PHP stream, or NULL once it is closed. */
static inline php_stream *gasync_stream_open(const gasync_stream *record)
{
	return record->inner || record->resource->type >= 0 ? record->stream : NULL;
}

/* Whether a watcher or a holder has that direction. */
static inline bool gasync_stream_taken(const gasync_stream *record, uint32_t direction)
{
	const gasync_holder *holder = record->holder;

	return record->sides[GASYNC_SIDE(direction)].watcher
		|| (holder && (holder->claimed & ~holder->revoked & direction));
}

static inline size_t gasync_stream_buffered(const php_stream *stream)
{
	return (size_t) (stream->writepos - stream->readpos);
}

/* Brings the watcher up to date after any change, and frees a record that is of no more use.
 * Gives 0 or a negative errno, as gasync_watcher_want() does. Runs no PHP code. */
int gasync_stream_update(gasync_stream *record);

static inline void gasync_stream_unpin(gasync_stream *record)
{
	record->pins--;
	gasync_stream_update(record);
}

/* Fails the requests of those directions with the message, and drops their watchers. */
void gasync_stream_cancel(gasync_stream *record, uint32_t directions, const char *message);

/* As fclose() does. */
void gasync_stream_close(php_stream *stream);

/* As GAsync::fclose() does, with that message for pending requests. The stream is open, and the caller holds it. */
void gasync_stream_close_resource(zend_resource *resource, const char *message);

#endif
