#include "src/sync/sync.h"
#include "src/task/await.h"

#include "zend_interfaces.h"

#include "stubs/channel_arginfo.h"

#define GASYNC_RING_MIN_SIZE 8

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

static zend_class_entry *gasync_ce_channel;
static zend_object_handlers gasync_channel_handlers;

static zend_always_inline gasync_channel *gasync_channel_from_obj(zend_object *object)
{
	return GASYNC_CONTAINER(object, gasync_channel, std);
}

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

static zend_always_inline bool gasync_channel_ready(const gasync_channel *channel)
{
	return channel->count || !gasync_list_empty(&channel->senders);
}

/* The channel is ready. The first waiting sender's value takes the room that this makes. */
static zend_always_inline void gasync_channel_take(gasync_channel *channel, zval *value)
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

static zend_always_inline gasync_wait_state gasync_channel_receive(gasync_channel *channel, zval *value)
{
	static const gasync_wait_kind kind = {.name = "a value from a Channel", .hands_over = true};

	if (gasync_channel_ready(channel) || UNEXPECTED(channel->closed)) {
		if (!gasync_checkpoint()) {
			return GASYNC_WAIT_FAILED;
		}
		if (!gasync_channel_ready(channel)) {
			return GASYNC_WAIT_CLOSED;
		}
		gasync_channel_take(channel, value);
		return GASYNC_WAIT_DONE;
	}

	gasync_wait *wait = gasync_wait_begin(&kind);
	if (UNEXPECTED(!wait)) {
		return GASYNC_WAIT_FAILED;
	}
	gasync_line_join(&channel->receivers, wait);
	return gasync_await_inline(wait, value);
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

	RETURN_BOOL(gasync_channel_offer(gasync_channel_from_obj(Z_OBJ_P(ZEND_THIS)), value));
}

ZEND_METHOD(GaragLib_GAsync_Channel, receive)
{
	ZEND_PARSE_PARAMETERS_NONE();

	if (UNEXPECTED(
			gasync_channel_receive(gasync_channel_from_obj(Z_OBJ_P(ZEND_THIS)), return_value) == GASYNC_WAIT_CLOSED)) {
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

ZEND_METHOD(GaragLib_GAsync_Channel, getIterator)
{
	ZEND_PARSE_PARAMETERS_NONE();

	zend_create_internal_iterator_zval(return_value, ZEND_THIS);
}

/* select() stands in line at each open channel. The first to deliver ends the wait, and withdraws the others. */
typedef struct gasync_select_entry {
	gasync_wait wait; /* Its source is the select's own wait. */
	gasync_channel *channel; /* Owned, since the array may hold it by reference. */
	zval key;
} gasync_select_entry;

static void gasync_select_result(zval *result, gasync_channel *channel, zval *key, zval *value)
{
	channel->selected_at = ++GASYNC_G(sync).selects;
	Z_TRY_ADDREF_P(key);
	ZVAL_ARR(result, zend_new_pair(key, value));
}

/* The select's wait has the entries as its source, their number as its length, and the closed ones as progress. */
static void gasync_select_withdraw(gasync_wait *wait)
{
	gasync_select_entry *entries = wait->source;

	for (size_t i = 0; i < wait->length; i++) {
		gasync_wait_withdraw(&entries[i].wait);
	}
}

static void gasync_select_entry_ended(gasync_job *job)
{
	gasync_select_entry *entry = GASYNC_CONTAINER(job, gasync_select_entry, wait.job);
	gasync_wait *wait = entry->wait.source;

	if (entry->wait.state == GASYNC_WAIT_DONE) {
		gasync_select_result(&wait->value, entry->channel, &entry->key, &entry->wait.value);
	} else if (++wait->progress < wait->length) {
		return;
	}
	gasync_select_withdraw(wait);
	gasync_wait_complete(wait, entry->wait.state);
}

static gasync_wait_state gasync_select_wait(gasync_select_entry *entries, size_t count, zval *result)
{
	static const gasync_wait_kind kind = {
		.name = "a value from any of several Channels", .withdraw = gasync_select_withdraw, .hands_over = true};
	static const gasync_wait_kind entry_kind = {0};
	static const gasync_job_ops entry_ops = {.run = gasync_select_entry_ended, .immediate = true};
	gasync_wait *wait = gasync_wait_begin(&kind);

	if (!wait) {
		return GASYNC_WAIT_FAILED;
	}
	wait->source = entries;
	wait->length = count;
	wait->progress = 0;
	for (size_t i = 0; i < count; i++) {
		gasync_wait_init(&entries[i].wait, &entry_ops);
		entries[i].wait.source = wait;
		gasync_line_join(&entries[i].channel->receivers, gasync_wait_start(&entries[i].wait, &entry_kind));
	}
	return gasync_await(wait, result);
}

/* Makes an entry for each channel that is open or not empty, and gives their number. May throw. */
static size_t gasync_select_collect(HashTable *channels, gasync_select_entry *entries)
{
	size_t count = 0;
	zend_ulong index;
	zend_string *name;
	zval *value;

	ZEND_HASH_FOREACH_KEY_VAL (channels, index, name, value) {
		ZVAL_DEREF(value);
		if (Z_TYPE_P(value) != IS_OBJECT || Z_OBJCE_P(value) != gasync_ce_channel) {
			zend_argument_type_error(1, "must hold only Channels, %s given", zend_zval_type_name(value));
			break;
		}

		gasync_channel *channel = gasync_channel_from_obj(Z_OBJ_P(value));
		if (gasync_channel_ready(channel) || !channel->closed) {
			GC_ADDREF(&channel->std);
			entries[count].channel = channel;
			gasync_key_zval(&entries[count++].key, name, index);
		}
	}
	ZEND_HASH_FOREACH_END();
	return count;
}

/* Of the ready channels, takes from the one that has waited longest for its turn, so that a busy one starves none. */
static gasync_wait_state gasync_select(gasync_select_entry *entries, size_t count, zval *result)
{
	gasync_select_entry *ready = NULL;
	zval value;

	for (gasync_select_entry *entry = entries; entry < entries + count; entry++) {
		if (gasync_channel_ready(entry->channel)
			&& (!ready || entry->channel->selected_at < ready->channel->selected_at)) {
			ready = entry;
		}
	}
	if (!ready) {
		return count ? gasync_select_wait(entries, count, result) : GASYNC_WAIT_CLOSED;
	}
	gasync_channel_take(ready->channel, &value);
	gasync_select_result(result, ready->channel, &ready->key, &value);
	return GASYNC_WAIT_DONE;
}

ZEND_METHOD(GaragLib_GAsync_Channel, select)
{
	HashTable *channels;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ARRAY_HT(channels)
	ZEND_PARSE_PARAMETERS_END();

	if (!zend_hash_num_elements(channels)) {
		gasync_throw_argument(1, "must hold at least one Channel");
		RETURN_THROWS();
	}

	gasync_select_entry *entries = safe_emalloc(zend_hash_num_elements(channels), sizeof(*entries), 0);
	size_t count = gasync_select_collect(channels, entries);
	if (!EG(exception) && gasync_checkpoint() && gasync_select(entries, count, return_value) == GASYNC_WAIT_CLOSED) {
		gasync_throw_closed("Cannot select, because every channel is closed");
	}
	for (size_t i = 0; i < count; i++) {
		OBJ_RELEASE(&entries[i].channel->std);
	}
	efree(entries);
}

typedef struct gasync_channel_iterator {
	zend_object_iterator base;
	zval current; /* Undefined until it is asked for, so leaving a loop takes no further value. */
	bool receiving;
} gasync_channel_iterator;

static zval *gasync_channel_iterator_current(zend_object_iterator *base)
{
	gasync_channel_iterator *iterator = (gasync_channel_iterator *) base;

	if (Z_ISUNDEF(iterator->current)) {
		if (iterator->receiving) {
			gasync_throw_logic("Two tasks cannot share one iterator: let each iterate over the Channel itself");
			return NULL;
		}
		iterator->receiving = true;
		gasync_channel_receive(gasync_channel_from_obj(Z_OBJ(base->data)), &iterator->current);
		iterator->receiving = false;
	}
	return Z_ISUNDEF(iterator->current) ? NULL : &iterator->current;
}

static gasync_iterator_result gasync_channel_iterator_valid(zend_object_iterator *base)
{
	return gasync_channel_iterator_current(base) ? SUCCESS : FAILURE;
}

static void gasync_channel_iterator_next(zend_object_iterator *base)
{
	gasync_clear_zval(&((gasync_channel_iterator *) base)->current);
}

static void gasync_channel_iterator_free(zend_object_iterator *base)
{
	gasync_channel_iterator_next(base);
	zval_ptr_dtor(&base->data);
}

static HashTable *gasync_channel_iterator_get_gc(zend_object_iterator *base, zval **table, int *count)
{
	zend_get_gc_buffer *buffer = zend_get_gc_buffer_create();

	zend_get_gc_buffer_add_zval(buffer, &base->data);
	zend_get_gc_buffer_add_zval(buffer, &((gasync_channel_iterator *) base)->current);
	zend_get_gc_buffer_use(buffer, table, count);
	return NULL;
}

static zend_object_iterator *gasync_channel_get_iterator(zend_class_entry *ce, zval *object, int by_ref)
{
	static const zend_object_iterator_funcs functions = {
		.dtor = gasync_channel_iterator_free,
		.valid = gasync_channel_iterator_valid,
		.get_current_data = gasync_channel_iterator_current,
		.move_forward = gasync_channel_iterator_next,
		.get_gc = gasync_channel_iterator_get_gc,
	};

	if (by_ref) {
		zend_throw_error(NULL, "A Channel cannot be iterated by reference");
		return NULL;
	}

	gasync_channel_iterator *iterator = ecalloc(1, sizeof(*iterator));
	zend_iterator_init(&iterator->base);
	ZVAL_OBJ_COPY(&iterator->base.data, Z_OBJ_P(object));
	iterator->base.funcs = &functions;
	return &iterator->base;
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
