#include "src/sync/channel.h"

#include "src/sync/sync.h"

#include "zend_interfaces.h"

#include "stubs/channel_arginfo.h"

#define GASYNC_RING_MIN_SIZE 8

zend_class_entry *gasync_ce_channel;
static zend_object_handlers gasync_channel_handlers;

static zend_always_inline zval *gasync_ring_at(const gasync_channel *channel, size_t index)
{
	return &channel->ring[(channel->head + index) & (channel->size - 1)];
}

static zend_never_inline void gasync_ring_resize(gasync_channel *channel, size_t size)
{
	zval *ring = safe_emalloc(size, sizeof(zval), 0);

	for (size_t i = 0; i < channel->count; i++) {
		ZVAL_COPY_VALUE(&ring[i], gasync_ring_at(channel, i));
	}
	if (channel->ring) {
		efree(channel->ring);
	}
	channel->ring = ring;
	channel->size = size;
	channel->head = 0;
}

/* The new slot at the tail, for the caller to fill. */
static zend_always_inline zval *gasync_ring_push(gasync_channel *channel)
{
	if (UNEXPECTED(channel->count == channel->size)) {
		gasync_ring_resize(channel, MAX(channel->size * 2, GASYNC_RING_MIN_SIZE));
	}
	return gasync_ring_at(channel, channel->count++);
}

static zend_always_inline void gasync_ring_shift(gasync_channel *channel, zval *value)
{
	/* A ring of up to 4 KiB is kept, since one that fills and drains all the time would only grow again. */
	if (UNEXPECTED(channel->size > 256 && channel->count < channel->size / 8)) {
		gasync_ring_resize(channel, channel->size / 2);
	}
	ZVAL_COPY_VALUE(value, gasync_ring_at(channel, 0));
	channel->head++;
	channel->count--;
}

static ZEND_COLD void gasync_throw_closed(const char *message)
{
	zend_throw_exception(gasync_ce_channel_closed, message, 0);
}

/* Gives false if it would have to wait, or after throwing. */
static zend_always_inline bool gasync_channel_offer(gasync_channel *channel, zval *value)
{
	gasync_wait *receiver = gasync_line_first(&channel->receivers);

	if (receiver) {
		ZVAL_COPY(&receiver->value, value);
		gasync_wait_complete(receiver, GASYNC_WAIT_DONE);
		return true;
	}
	if (UNEXPECTED(channel->closed)) {
		gasync_throw_closed("Cannot send to a closed channel");
		return false;
	}
	if (channel->count < channel->capacity) {
		zval *slot = gasync_ring_push(channel);

		ZVAL_COPY(slot, value);
		return true;
	}
	return false;
}

/* The first waiting sender's value takes the room that this makes. */
static zend_always_inline void gasync_channel_take_inline(gasync_channel *channel, zval *value)
{
	gasync_wait *sender = gasync_line_first(&channel->senders);

	if (channel->count) {
		gasync_ring_shift(channel, value);
		if (!sender) {
			return;
		}
		value = gasync_ring_push(channel);
	}
	ZVAL_COPY_VALUE(value, &sender->value);
	ZVAL_UNDEF(&sender->value);
	gasync_wait_complete(sender, GASYNC_WAIT_DONE);
}

static zend_always_inline gasync_wait_state gasync_channel_receive_inline(gasync_channel *channel, zval *value)
{
	static const gasync_wait_kind kind = {.name = "a value from a Channel", .hands_over = true};

	if (gasync_channel_ready(channel) || UNEXPECTED(channel->closed)) {
		if (!gasync_checkpoint()) {
			return GASYNC_WAIT_FAILED;
		}
		if (!gasync_channel_ready(channel)) {
			return GASYNC_WAIT_CLOSED;
		}
		gasync_channel_take_inline(channel, value);
		return GASYNC_WAIT_DONE;
	}

	gasync_wait *wait = gasync_wait_begin(&kind);
	if (UNEXPECTED(!wait)) {
		return GASYNC_WAIT_FAILED;
	}
	gasync_line_join(&channel->receivers, wait);
	return gasync_await_inline(wait, value);
}

void gasync_channel_take(gasync_channel *channel, zval *value)
{
	gasync_channel_take_inline(channel, value);
}

gasync_wait_state gasync_channel_receive(gasync_channel *channel, zval *value)
{
	return gasync_channel_receive_inline(channel, value);
}

ZEND_METHOD(GaragLib_GAsync_Channel, __construct)
{
	gasync_channel *channel = gasync_channel_from_obj(Z_OBJ_P(ZEND_THIS));
	zend_long capacity = 0;

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG(capacity)
	ZEND_PARSE_PARAMETERS_END();

	if (capacity < 0) {
		gasync_throw_argument(1, "must not be negative");
	} else if (channel->constructed) {
		gasync_throw_constructed_twice(&channel->std);
	} else {
		channel->constructed = true;
		channel->capacity = (size_t) capacity;
	}
}

ZEND_METHOD(GaragLib_GAsync_Channel, send)
{
	static const gasync_wait_kind kind = {.name = "room in a Channel", .hands_over = true};
	gasync_channel *channel = gasync_channel_from_obj(Z_OBJ_P(ZEND_THIS));
	zval *value;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ZVAL(value)
	ZEND_PARSE_PARAMETERS_END();

	if (!gasync_checkpoint() || gasync_channel_offer(channel, value) || UNEXPECTED(EG(exception))) {
		return;
	}

	gasync_wait *wait = gasync_wait_begin(&kind);
	if (UNEXPECTED(!wait)) {
		RETURN_THROWS();
	}
	ZVAL_COPY(&wait->value, value);
	gasync_line_join(&channel->senders, wait);
	if (UNEXPECTED(gasync_await_inline(wait, NULL) == GASYNC_WAIT_CLOSED)) {
		gasync_throw_closed("Cannot send to a closed channel");
	}
}

ZEND_METHOD(GaragLib_GAsync_Channel, trySend)
{
	zval *value;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ZVAL(value)
	ZEND_PARSE_PARAMETERS_END();

	gasync_drop_interrupted_work();
	RETURN_BOOL(gasync_channel_offer(gasync_channel_from_obj(Z_OBJ_P(ZEND_THIS)), value));
}

ZEND_METHOD(GaragLib_GAsync_Channel, receive)
{
	gasync_channel *channel = gasync_channel_from_obj(Z_OBJ_P(ZEND_THIS));

	ZEND_PARSE_PARAMETERS_NONE();

	if (UNEXPECTED(gasync_channel_receive_inline(channel, return_value) == GASYNC_WAIT_CLOSED)) {
		gasync_throw_closed("Cannot receive from a closed channel");
	}
}

ZEND_METHOD(GaragLib_GAsync_Channel, close)
{
	gasync_channel *channel = gasync_channel_from_obj(Z_OBJ_P(ZEND_THIS));

	ZEND_PARSE_PARAMETERS_NONE();

	channel->closed = true;
	gasync_line_complete_all(&channel->receivers, GASYNC_WAIT_CLOSED);
	gasync_line_complete_all(&channel->senders, GASYNC_WAIT_CLOSED);
}

ZEND_METHOD(GaragLib_GAsync_Channel, count)
{
	ZEND_PARSE_PARAMETERS_NONE();

	RETURN_LONG((zend_long) gasync_channel_from_obj(Z_OBJ_P(ZEND_THIS))->count);
}

static zend_object *gasync_channel_create(zend_class_entry *ce)
{
	gasync_channel *channel = gasync_object_new(sizeof(*channel), ce, &gasync_channel_handlers);

	gasync_list_init(&channel->receivers);
	gasync_list_init(&channel->senders);
	return &channel->std;
}

static void gasync_channel_free(zend_object *object)
{
	gasync_channel *channel = gasync_channel_from_obj(object);

	for (size_t i = 0; i < channel->count; i++) {
		zval_ptr_dtor(gasync_ring_at(channel, i));
	}
	if (channel->ring) {
		efree(channel->ring);
	}
	zend_object_std_dtor(object);
}

static HashTable *gasync_channel_get_gc(zend_object *object, zval **table, int *count)
{
	gasync_channel *channel = gasync_channel_from_obj(object);
	zend_get_gc_buffer *buffer = zend_get_gc_buffer_create();

	for (size_t i = 0; i < channel->count; i++) {
		zend_get_gc_buffer_add_zval(buffer, gasync_ring_at(channel, i));
	}
	zend_get_gc_buffer_use(buffer, table, count);
	return NULL;
}

void gasync_channel_minit(void)
{
	gasync_ce_channel = register_class_GaragLib_GAsync_Channel(zend_ce_countable, zend_ce_aggregate);
	gasync_ce_channel->create_object = gasync_channel_create;
	gasync_ce_channel->get_iterator = gasync_channel_get_iterator;
	gasync_handlers_init(&gasync_channel_handlers, offsetof(gasync_channel, std), gasync_channel_free);
	gasync_channel_handlers.get_gc = gasync_channel_get_gc;
}
