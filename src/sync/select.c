/* select() stands in line at each open channel. The first to deliver ends the wait, and withdraws the others. */

#include "src/sync/channel.h"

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
		zend_throw_exception(gasync_ce_channel_closed, "Cannot select, because every channel is closed", 0);
	}
	for (size_t i = 0; i < count; i++) {
		OBJ_RELEASE(&entries[i].channel->std);
	}
	efree(entries);
}
