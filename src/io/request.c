/* A request's wait has the record as its source. A read has its length, or 0 to wait without reading;
 * a write has its data and progress. */

#include "src/io/request.h"

#include "src/io/transfer.h"
#include "src/task/await.h"
#include "src/task/capture.h"

/* How many small writes one stream may finish before the others have their turn. */
#define GASYNC_WRITE_BATCH 64

/* A torn stream that cannot be polled keeps its record, and nothing tells us when it closes. So now and then,
 * at a cost that is constant on average, free the records whose streams are gone. */
static void gasync_torn_records_sweep(const gasync_stream *except)
{
	HashTable *records = &GASYNC_G(io).by_id;
	uint32_t count = zend_hash_num_elements(records);
	gasync_stream *record;

	if (count & (count - 1)) {
		return;
	}
	ZEND_HASH_FOREACH_PTR (records, record) {
		const zval *resource = zend_hash_index_find(&EG(regular_list), record->id);

		if (record != except && record->torn && (!resource || Z_RES_TYPE_P(resource) < 0)) {
			record->torn = false;
			gasync_stream_update(record);
		}
	}
	ZEND_HASH_FOREACH_END();
}

/* The length of a write tells whether it was ever tried. TLS can have sent part of a record and reported nothing.
 * It would send the rest in place of the next write's first bytes. */
static bool gasync_write_is_inside_tls(const gasync_stream *record, const gasync_wait *wait)
{
	return wait->length && gasync_stream_encrypted(record);
}

static void gasync_read_withdraw(gasync_wait *wait)
{
	gasync_stream *record = wait->source;

	if (record->serving == wait) {
		record->serving = NULL;
	}
	gasync_stream_update(record);
}

static void gasync_write_withdraw(gasync_wait *wait)
{
	gasync_stream *record = wait->source;

	if (wait->progress || record->serving == wait || gasync_write_is_inside_tls(record, wait)) {
		record->torn = true;
		if (!record->inner) {
			gasync_torn_records_sweep(record);
		}
	}
	gasync_read_withdraw(wait);
}

void gasync_request_fail(gasync_stream *record, gasync_wait *wait, zend_object *exception)
{
	if (wait->kind->withdraw == gasync_write_withdraw && gasync_write_is_inside_tls(record, wait)) {
		record->torn = true;
	}
	if (record->serving == wait) {
		record->serving = NULL;
	}
	gasync_wait_fail(wait, exception);
}

/* Whether the request is still there after a transfer that ran PHP code. */
static bool gasync_request_survived(gasync_stream *record)
{
	bool survived = record->serving != NULL;

	record->serving = NULL;
	return survived;
}

static void gasync_read_serve(gasync_stream *record, gasync_wait *wait)
{
	zend_object *error = NULL;

	if (!wait->length) {
		gasync_wait_complete(wait, GASYNC_WAIT_DONE);
		return;
	}

	record->serving = wait;
	zend_string *data = gasync_transfer_read(record, wait->length, &error);
	bool survived = gasync_request_survived(record);

	if (data && (error || !survived)) {
		gasync_transfer_unread(record, data);
	} else if (data) {
		ZVAL_STR(&wait->value, data);
		gasync_wait_complete(wait, GASYNC_WAIT_DONE);
	}
	if (error && survived) {
		gasync_wait_fail(wait, error);
	} else if (error) {
		zend_throw_exception_internal(error);
	}
}

/* Gives true if the request has ended. */
static bool gasync_write_serve(gasync_stream *record, gasync_wait *wait)
{
	if (record->torn) {
		gasync_wait_fail(wait,
			gasync_exception_new(spl_ce_RuntimeException,
				"Cannot write to the stream, because an earlier write was cancelled part-way"));
		return true;
	}

	zend_string *data = Z_STR(wait->value);
	size_t length = ZSTR_LEN(data);
	if (length) {
		zend_object *error = NULL;

		wait->length = length;
		record->serving = wait;
		zend_string_addref(data);
		size_t written =
			gasync_transfer_write(record, ZSTR_VAL(data) + wait->progress, length - wait->progress, &error);
		zend_string_release(data);

		if (!gasync_request_survived(record)) {
			gasync_exception_resume(error);
			return true;
		}
		if (error) {
			gasync_wait_fail(wait, error);
			return true;
		}
		wait->progress += written;
		if (wait->progress < length || record->unsent.s) {
			return false;
		}
	}

	zval_ptr_dtor_str(&wait->value);
	ZVAL_LONG(&wait->value, (zend_long) length);
	gasync_wait_complete(wait, GASYNC_WAIT_DONE);
	return true;
}

bool gasync_write_is_ready(gasync_stream *record)
{
	gasync_wait *wait = gasync_line_first(&record->sides[GASYNC_SIDE(GASYNC_WRITE)].requests);

	return wait && (record->torn || !Z_STRLEN(wait->value));
}

void gasync_requests_serve(gasync_stream *record, uint32_t direction)
{
	gasync_link *line = &record->sides[GASYNC_SIDE(direction)].requests;

	/* A wrapper may call GAsync::dispatch(). */
	if (gasync_list_empty(line) || record->transferring) {
		return;
	}
	if (direction == GASYNC_READ) {
		gasync_read_serve(record, gasync_line_first(line));
		return;
	}
	for (int left = record->inner ? GASYNC_WRITE_BATCH : 1; left > 0; left--) {
		if (!gasync_write_serve(record, gasync_line_first(line)) || gasync_list_empty(line)
			|| !gasync_stream_open(record) || EG(exception)) {
			break;
		}
	}
}

/* Checks what can be wrong with a read or write, and begins its wait. Gives NULL after throwing. */
static gasync_wait *gasync_request_begin(
	const gasync_wait_kind *kind, uint32_t direction, zval *resource, gasync_callable *callback)
{
	php_stream *stream = gasync_stream_argument(1, resource);

	if (!stream) {
		return NULL;
	}
	if (!strpbrk(stream->mode, direction == GASYNC_READ ? "r+" : "waxc+")) {
		gasync_throw_argument(1, "must be open for %s", direction == GASYNC_READ ? "reading" : "writing");
		return NULL;
	}

	gasync_stream *record = gasync_stream_find(stream);
	if (!record || (!record->nonblocking && !gasync_stream_taken(record, direction))) {
		/* A wrapper's code may do anything, so the stream is looked at again. */
		if (!gasync_operation_allowed(callback) || !gasync_stream_unblock(stream)
			|| !(stream = gasync_stream_argument(1, resource))) {
			return NULL;
		}
		record = gasync_stream_find(stream);
	}
	if (record && gasync_stream_taken(record, direction)) {
		gasync_throw_logic("Cannot %s the stream while a watcher or a socket manager has it",
			direction == GASYNC_READ ? "read from" : "write to");
		return NULL;
	}

	gasync_wait *wait = gasync_operation_begin(kind, callback, resource);
	if (wait) {
		gasync_task *task = gasync_task_enclosing();

		if (task) {
			task->future.activity.transfers++;
		}
		record = gasync_stream_record(stream);
		record->nonblocking = true;
		wait->source = record;
		wait->length = wait->progress = 0;
		gasync_line_join(&record->sides[GASYNC_SIDE(direction)].requests, wait);
	}
	return wait;
}

static void gasync_request_register(gasync_wait *wait, gasync_stream *record)
{
	int error = gasync_stream_update(record);

	if (UNEXPECTED(error)) {
		gasync_wait_fail(wait, gasync_watcher_error(error));
		gasync_stream_update(record);
	}
}

bool gasync_stream_await_readable(php_stream *stream)
{
	static const gasync_wait_kind kind = {.name = "a peer", .withdraw = gasync_read_withdraw};
	gasync_wait *wait = gasync_wait_begin(&kind);

	if (!wait) {
		return false;
	}

	gasync_stream *record = gasync_stream_record(stream);
	wait->source = record;
	wait->length = 0;
	gasync_line_join(&record->sides[GASYNC_SIDE(GASYNC_READ)].requests, wait);
	gasync_request_register(wait, record);
	return gasync_await(wait, NULL) == GASYNC_WAIT_DONE;
}

/* A read is not tried at once: it would mostly find nothing, and cost a system call. */
ZEND_METHOD(GaragLib_GAsync_GAsync, fread)
{
	static const gasync_wait_kind kind = {
		.name = "data from a stream", .withdraw = gasync_read_withdraw, .hands_over = true, .operation = true};
	zval *resource;
	zend_long length;
	gasync_callable callback;

	callback.fci.size = 0;
	ZEND_PARSE_PARAMETERS_START(2, 3)
		Z_PARAM_ZVAL(resource)
		Z_PARAM_LONG(length)
		Z_PARAM_OPTIONAL
		GASYNC_PARAM_CALLABLE_OR_NULL(callback)
	ZEND_PARSE_PARAMETERS_END();

	if (length < 1) {
		gasync_throw_argument(2, "must be at least 1");
		RETURN_THROWS();
	}

	gasync_wait *wait = gasync_request_begin(&kind, GASYNC_READ, resource, &callback);
	if (wait) {
		wait->length = MIN((size_t) length, GASYNC_PIECE_SIZE);
		gasync_request_register(wait, wait->source);
		gasync_operation_end(wait, return_value);
	}
}

/* A write is tried at once, where that runs no code of the program's: it mostly succeeds. */
ZEND_METHOD(GaragLib_GAsync_GAsync, fwrite)
{
	static const gasync_wait_kind kind = {
		.name = "room in a stream", .withdraw = gasync_write_withdraw, .operation = true};
	zval *resource;
	zend_string *data;
	gasync_callable callback;

	callback.fci.size = 0;
	ZEND_PARSE_PARAMETERS_START(2, 3)
		Z_PARAM_ZVAL(resource)
		Z_PARAM_STR(data)
		Z_PARAM_OPTIONAL
		GASYNC_PARAM_CALLABLE_OR_NULL(callback)
	ZEND_PARSE_PARAMETERS_END();

	gasync_wait *wait = gasync_request_begin(&kind, GASYNC_WRITE, resource, &callback);
	if (!wait) {
		RETURN_THROWS();
	}

	gasync_stream *record = wait->source;
	ZVAL_STR_COPY(&wait->value, data);
	if (gasync_line_first(&record->sides[GASYNC_SIDE(GASYNC_WRITE)].requests) == wait
		&& gasync_transfer_is_plain(record)) {
		/* A warning from TLS lets the engine run signal handlers. */
		record->pins++;
		gasync_write_serve(record, wait);
		record->pins--;
	}
	gasync_request_register(wait, record);
	gasync_operation_end(wait, return_value);
}

/* Calls PHP's own fopen(). Gives the stream in result, or an exception. */
static zend_object *gasync_open_stream(zval *arguments, zval *result)
{
	zend_function *native = zend_hash_str_find_ptr(CG(function_table), ZEND_STRL("fopen"));

	ZVAL_UNDEF(result);
	if (!native) {
		return gasync_exception_new(spl_ce_RuntimeException, "Cannot open a stream: fopen() is in disable_functions");
	}

	gasync_capture *capture = gasync_capture_begin();
	zend_call_known_function(native, NULL, NULL, result, 4, arguments, NULL);
	zend_string *warning = gasync_capture_end(capture);

	php_stream *stream = gasync_stream_from_zval(result);
	if (!EG(exception) && !stream) {
		gasync_throw_runtime("%s", warning ? ZSTR_VAL(warning) : "Failed to open the stream");
	}
	if (warning) {
		zend_string_release(warning);
	}
	if (!EG(exception) && gasync_stream_unblock(stream)) {
		return NULL;
	}
	gasync_clear_zval(result);
	return gasync_exception_take();
}

ZEND_METHOD(GaragLib_GAsync_GAsync, fopen)
{
	static const gasync_wait_kind kind = {.name = "a stream to open", .operation = true};
	zend_string *path, *mode;
	bool use_include_path = false;
	zval *context = &EG(uninitialized_zval);
	gasync_callable callback = {0};
	zval arguments[4], result;

	ZEND_PARSE_PARAMETERS_START(2, 5)
		Z_PARAM_STR(path)
		Z_PARAM_STR(mode)
		Z_PARAM_OPTIONAL
		Z_PARAM_BOOL(use_include_path)
		Z_PARAM_ZVAL(context)
		GASYNC_PARAM_CALLABLE_OR_NULL(callback)
	ZEND_PARSE_PARAMETERS_END();

	if (!gasync_operation_allowed(&callback)) {
		RETURN_THROWS();
	}

	ZVAL_STR(&arguments[0], path);
	ZVAL_STR(&arguments[1], mode);
	ZVAL_BOOL(&arguments[2], use_include_path);
	ZVAL_COPY_VALUE(&arguments[3], context);
	zend_object *error = gasync_open_stream(arguments, &result);

	gasync_wait *wait = error && gasync_is_exit(error) ? NULL : gasync_operation_begin(&kind, &callback, NULL);
	if (!wait) {
		zval_ptr_dtor(&result);
		gasync_exception_resume(error);
		RETURN_THROWS();
	}
	if (error) {
		gasync_wait_fail(wait, error);
	} else {
		ZVAL_COPY_VALUE(&wait->value, &result);
		gasync_wait_complete(wait, GASYNC_WAIT_DONE);
	}
	gasync_operation_end(wait, return_value);
}
