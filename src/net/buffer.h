/* A connection's two buffers. Both take over strings instead of copying them where they can, and hold no memory
 * while they are empty. */

#ifndef GASYNC_BUFFER_H
#define GASYNC_BUFFER_H

#include "src/support.h"

/* Received bytes, in one piece. */
typedef struct gasync_inbox {
	zend_string *data;
	size_t capacity;
} gasync_inbox;

static inline size_t gasync_inbox_size(const gasync_inbox *inbox)
{
	return inbox->data ? ZSTR_LEN(inbox->data) : 0;
}

/* Takes over the string. */
void gasync_inbox_add(gasync_inbox *inbox, zend_string *data);

/* Gives everything, or NULL. */
zend_string *gasync_inbox_take(gasync_inbox *inbox);

void gasync_inbox_clear(gasync_inbox *inbox);

typedef struct gasync_chunk {
	struct gasync_chunk *next;
	zend_string *data;
	size_t capacity; /* 0 if the string is the sender's. */
} gasync_chunk;

/* Bytes to send. Small pieces are joined, so that they leave in one system call. */
typedef struct gasync_outbox {
	gasync_chunk *head;
	gasync_chunk *tail;
	size_t offset; /* Into the head. */
	size_t size;
} gasync_outbox;

/* The string is not empty. */
void gasync_outbox_add(gasync_outbox *outbox, zend_string *data);

/* Drops that much of the head. */
void gasync_outbox_consume(gasync_outbox *outbox, size_t length);

void gasync_outbox_clear(gasync_outbox *outbox);

#endif
