/* A channel, as select() and the iterator see it. */

#ifndef GASYNC_CHANNEL_H
#define GASYNC_CHANNEL_H

#include "src/task/await.h"

typedef struct gasync_channel {
	gasync_link receivers; /* Waiting only while the buffer is empty and no sender waits. */
	gasync_link senders; /* Each wait holds its value. */
	zval *ring;
	size_t size; /* Of the ring: 0 or a power of two, following the content. */
	size_t head;
	size_t count;
	size_t capacity;
	uint64_t selected_at;
	bool constructed;
	bool closed;
	zend_object std;
} gasync_channel;

extern zend_class_entry *gasync_ce_channel;

static zend_always_inline gasync_channel *gasync_channel_from_obj(zend_object *object)
{
	return GASYNC_CONTAINER(object, gasync_channel, std);
}

/* Whether a value can be taken without waiting. */
static zend_always_inline bool gasync_channel_ready(const gasync_channel *channel)
{
	return channel->count || !gasync_list_empty(&channel->senders);
}

/* The channel must be ready. Runs no PHP code. */
void gasync_channel_take(gasync_channel *channel, zval *value);

/* Gives DONE with a value, CLOSED, or FAILED after throwing. */
gasync_wait_state gasync_channel_receive(gasync_channel *channel, zval *value);

zend_object_iterator *gasync_channel_get_iterator(zend_class_entry *ce, zval *object, int by_ref);

#endif
