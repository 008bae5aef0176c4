#include "src/io/stream.h"

#include "src/io/io.h"
#include "src/io/request.h"
#include "src/loop/classes.h"

static bool gasync_stream_ready(gasync_watcher *watcher, uint32_t events);

static gasync_stream *gasync_stream_of_ops(const php_stream *stream)
{
	return GASYNC_CONTAINER(stream->ops, gasync_stream, ops);
}

static void gasync_stream_unhook(gasync_stream *record)
{
	gasync_watcher_forget_fd(&record->watcher);
	record->stream->ops = record->inner;
	record->stream = NULL;
}

/* A listener passes its ops to the stream that it accepts, so a hook may be called for another stream. */
static int gasync_hook_close(php_stream *stream, int close_handle)
{
	gasync_stream *record = gasync_stream_of_ops(stream);

	stream->ops = record->inner;
	if (record->stream == stream) {
		if (record->holder) {
			record->holder->ops->closing(record->holder);
		}
		gasync_stream_unhook(record);
		if (record->watcher.wanted || record->holder) {
			zend_hash_index_update_ptr(&GASYNC_G(io).by_id, record->id, record);
		}
		gasync_stream_update(record);
	}
	return stream->ops->close(stream, close_handle);
}

static ssize_t gasync_hook_read(php_stream *stream, char *buffer, size_t size)
{
	gasync_stream *record = gasync_stream_of_ops(stream);

	/* A native read can leave bytes in PHP's buffer, which the kernel no longer reports. */
	if (!record->transferring) {
		record->read_ahead = true;
		if (record->watcher.wanted & GASYNC_READ) {
			gasync_watcher_feed(&record->watcher);
		}
	}
	return record->inner->read(stream, buffer, size);
}

static ssize_t gasync_hook_write(php_stream *stream, const char *buffer, size_t size)
{
	gasync_stream *record = gasync_stream_of_ops(stream);

	if (!record->diverting) {
		return record->inner->write(stream, buffer, size);
	}
	smart_str_appendl(&record->unsent, buffer, size);
	return (ssize_t) size;
}

static int gasync_hook_set_option(php_stream *stream, int option, int value, void *parameter)
{
	gasync_stream *record = gasync_stream_of_ops(stream);
	const php_stream_ops *inner = record->inner;
	php_stream_xport_param *transport = option == PHP_STREAM_OPTION_XPORT_API ? parameter : NULL;

	if (option == PHP_STREAM_OPTION_BLOCKING) {
		record->nonblocking = false;
	}

	int result = inner->set_option(stream, option, value, parameter);
	if (transport && transport->op == STREAM_XPORT_OP_ACCEPT && transport->outputs.client) {
		transport->outputs.client->ops = inner;
	}
	return result;
}

static void gasync_stream_hook(gasync_stream *record, php_stream *stream)
{
	record->inner = stream->ops;
	record->ops = *stream->ops;
	record->ops.close = gasync_hook_close;
	record->ops.read = record->inner->read ? gasync_hook_read : NULL;
	record->ops.write = record->inner->write ? gasync_hook_write : NULL;
	record->ops.set_option = record->inner->set_option ? gasync_hook_set_option : NULL;
	record->socket = record->inner->read == php_stream_socket_ops.read || gasync_stream_is_openssl(stream);
	record->read_ahead = true;
	stream->ops = &record->ops;
}

gasync_stream *gasync_stream_find(php_stream *stream)
{
	if (stream->ops->close == gasync_hook_close) {
		return gasync_stream_of_ops(stream);
	}
	return zend_hash_index_find_ptr(&GASYNC_G(io).by_id, stream->res->handle);
}

gasync_stream *gasync_stream_record(php_stream *stream)
{
	gasync_stream *record = gasync_stream_find(stream);

	if (!record) {
		record = ecalloc(1, sizeof(*record));
		record->stream = stream;
		record->id = stream->res->handle;
		gasync_list_init(&record->sides[0].requests);
		gasync_list_init(&record->sides[1].requests);
		gasync_list_append(&GASYNC_G(io).streams, &record->link);
		gasync_watcher_init(&record->watcher, gasync_pollable_fd(stream), gasync_stream_ready);
		if (record->watcher.fd >= 0) {
			gasync_stream_hook(record, stream);
		} else {
			zend_hash_index_add_new_ptr(&GASYNC_G(io).by_id, record->id, record);
		}
	}
	record->resource = stream->res;
	return record;
}

static void gasync_stream_free(gasync_stream *record)
{
	if (record->inner && record->stream) {
		gasync_stream_unhook(record);
	} else {
		zend_hash_index_del(&GASYNC_G(io).by_id, record->id);
	}
	gasync_watcher_close(&record->watcher);
	gasync_unlink(&record->link);
	smart_str_free(&record->unsent);
	efree(record);
}

static uint32_t gasync_stream_in_use(const gasync_stream *record)
{
	const gasync_side *sides = record->sides;
	const gasync_holder *holder = record->holder;
	/* A holder hears of a close even while it wants nothing. */
	uint32_t held = !holder ? 0 : record->stream ? holder->wanted & ~holder->revoked : GASYNC_READ;

	return held | (sides[0].watcher || !gasync_list_empty(&sides[0].requests) ? GASYNC_READ : 0)
		| (sides[1].watcher || !gasync_list_empty(&sides[1].requests) ? GASYNC_WRITE : 0);
}

/* The directions that can be served without the kernel's word. The stream is open. */
static uint32_t gasync_stream_ready_now(gasync_stream *record)
{
	const php_stream *stream = record->stream;

	if (!record->inner) {
		return record->watcher.wanted;
	}

	bool readable = gasync_stream_buffered(stream) || (stream->eof && !gasync_list_empty(&record->sides[0].requests));
	return record->watcher.wanted & ((readable ? GASYNC_READ : 0) | (gasync_write_is_ready(record) ? GASYNC_WRITE : 0));
}

int gasync_stream_update(gasync_stream *record)
{
	uint32_t directions = gasync_stream_in_use(record);
	int error = gasync_watcher_want(&record->watcher, directions);

	if (directions) {
		if (!gasync_stream_open(record) || gasync_stream_ready_now(record)
			|| (record->read_ahead && (directions & GASYNC_READ))) {
			gasync_watcher_feed(&record->watcher);
		}
	} else if (!record->pins && !record->holder
		&& (GASYNC_G(loop).closed || (record->inner ? !record->stream : !record->torn))) {
		gasync_stream_free(record);
	}
	return error;
}

/* The record is pinned, since releasing the watcher can run any code. */
static void gasync_side_set_watcher(gasync_stream *record, gasync_side *side, zend_object *watcher)
{
	zend_object *old = side->watcher;
	zend_resource *resource = record->resource;

	side->watcher = watcher;
	if (watcher) {
		GC_ADDREF(watcher);
		GC_ADDREF(resource);
	}
	if (old) {
		gasync_stream_update(record);
		OBJ_RELEASE(old);
		zend_list_delete(resource);
	}
}

void gasync_stream_cancel(gasync_stream *record, uint32_t directions, const char *message)
{
	record->pins++;
	for (uint32_t direction = GASYNC_READ; direction <= GASYNC_WRITE; direction++) {
		gasync_side *side = &record->sides[GASYNC_SIDE(direction)];

		if (directions & direction) {
			for (gasync_wait *wait; (wait = gasync_line_first(&side->requests));) {
				gasync_request_fail(record, wait, gasync_exception_new(spl_ce_RuntimeException, "%s", message));
			}
			gasync_side_set_watcher(record, side, NULL);
		}
	}
	gasync_stream_unpin(record);
}

static void gasync_stream_dispatch(gasync_stream *record, uint32_t direction)
{
	gasync_side *side = &record->sides[GASYNC_SIDE(direction)];
	zend_object *watcher = side->watcher;
	zval arguments[2], done;

	ZVAL_RES(&arguments[0], record->resource);
	ZVAL_LONG(&arguments[1], direction);
	GC_ADDREF(watcher);
	gasync_call_method(watcher, "dispatch", &done, 2, arguments);
	if (Z_TYPE(done) == IS_TRUE && side->watcher == watcher) {
		gasync_side_set_watcher(record, side, NULL);
	}
	OBJ_RELEASE(watcher);
}

/* A TLS stream's cast moves its decrypted bytes into PHP's buffer. That would run read filters outside a transfer,
 * so a read on a filtered stream is tried instead: this then gives GASYNC_READ. */
static uint32_t gasync_stream_read_ahead(gasync_stream *record)
{
	php_stream *stream = record->stream;
	int fd;

	if (record->read_ahead && (record->watcher.wanted & GASYNC_READ) && !gasync_stream_buffered(stream)) {
		const gasync_wait *first = gasync_line_first(&record->sides[GASYNC_SIDE(GASYNC_READ)].requests);

		record->read_ahead = false;
		if (stream->readfilters.head && first && first->length) {
			return GASYNC_READ;
		}
		record->inner->cast(stream, PHP_STREAM_AS_FD_FOR_SELECT, (void **) &fd);
	}
	return 0;
}

static bool gasync_stream_ready(gasync_watcher *watcher, uint32_t events)
{
	gasync_stream *record = GASYNC_CONTAINER(watcher, gasync_stream, watcher);

	if (!watcher->wanted) {
		return false;
	}

	zend_resource *resource = record->resource;
	GC_ADDREF(resource);
	record->pins++;

	if (!events && gasync_stream_open(record)) {
		events = gasync_stream_read_ahead(record);
		events = gasync_stream_open(record) ? events | gasync_stream_ready_now(record) : 0;
	}
	bool served = events || !gasync_stream_open(record);
	if (!gasync_stream_open(record)) {
		gasync_stream_cancel(record, GASYNC_READ | GASYNC_WRITE, "The stream was closed");
		if (record->holder) {
			record->holder->ops->closed(record->holder);
		}
	}

	for (uint32_t direction = GASYNC_READ; direction <= GASYNC_WRITE; direction++) {
		if (!(events & direction) || !gasync_stream_open(record) || EG(exception)) {
			continue;
		}

		gasync_side *side = &record->sides[GASYNC_SIDE(direction)];
		/* A watcher may take input from a holder, but must not strand its output. */
		if (side->watcher && !(record->holder && (record->holder->wanted & direction & GASYNC_WRITE))) {
			gasync_stream_dispatch(record, direction);
		} else if (!gasync_list_empty(&side->requests)) {
			gasync_requests_serve(record, direction);
		} else if (record->holder && (gasync_stream_in_use(record) & direction) && !record->transferring) {
			record->holder->ops->ready(record->holder, direction);
		}
	}

	gasync_stream_unpin(record);
	zend_list_delete(resource);
	return served;
}

void gasync_stream_close(php_stream *stream)
{
	php_stream_free(stream,
		PHP_STREAM_FREE_KEEP_RSRC | (stream->is_persistent ? PHP_STREAM_FREE_CLOSE_PERSISTENT : PHP_STREAM_FREE_CLOSE));
}

void gasync_stream_close_resource(zend_resource *resource, const char *message)
{
	gasync_stream *record = gasync_stream_find(resource->ptr);
	bool transferring = record && record->transferring;

	if (record) {
		/* Its own wrapper or filter is calling. */
		record->close_after = transferring;
		gasync_stream_cancel(record, GASYNC_READ | GASYNC_WRITE, message);
	}

	/* A watcher's destructor may have closed it. One that native code is inside closes with its last reference. */
	php_stream *stream = resource->ptr;
	if (stream && !(stream->flags & PHP_STREAM_FLAG_NO_FCLOSE)) {
		gasync_stream_close(stream);
	}
}

static const char *gasync_streams_busy(void)
{
	GASYNC_LIST_FOREACH (link, &GASYNC_G(io).streams) {
		const gasync_side *sides = GASYNC_CONTAINER(link, gasync_stream, link)->sides;

		if (!gasync_list_empty(&sides[0].requests) || !gasync_list_empty(&sides[1].requests)) {
			return "a pending read or write";
		}
	}
	return NULL;
}

static void gasync_streams_reset(gasync_reset reason)
{
	gasync_io_state *io = &GASYNC_G(io);
	gasync_link *left = emalloc(sizeof(*left));

	gasync_list_init(left);
	gasync_list_splice(left, &io->streams);
	while (!gasync_list_empty(left)) {
		gasync_stream *record = GASYNC_CONTAINER(gasync_list_shift(left), gasync_stream, link);

		gasync_list_append(&io->streams, &record->link);
		/* The frames that pinned it will not return. */
		if (reason == GASYNC_RESET_END || CG(unclean_shutdown)) {
			record->pins = 0;
			record->transferring = record->diverting = false;
		}
		record->pins++;
		for (int side = 0; side < 2; side++) {
			for (gasync_wait *wait; (wait = gasync_line_first(&record->sides[side].requests));) {
				gasync_wait_discard(wait, reason);
			}
			gasync_side_set_watcher(record, &record->sides[side], NULL);
		}
		gasync_stream_unpin(record);
	}
	efree(left);

	if (reason == GASYNC_RESET_END) {
		gasync_table_empty(&io->by_id);
		if (io->spare) {
			zend_string_efree(io->spare);
			io->spare = NULL;
		}
	}
}

void gasync_io_minit(void)
{
	static const gasync_part part = {.busy = gasync_streams_busy, .reset = gasync_streams_reset};

	gasync_loop_register(&part);
	gasync_storage_minit();
}

void gasync_io_rinit(void)
{
	gasync_list_init(&GASYNC_G(io).streams);
	zend_hash_init(&GASYNC_G(io).by_id, 0, NULL, NULL, false);
}

/* Gives the directions that a $type argument names, or 0 after throwing. */
static uint32_t gasync_directions_argument(zend_long type, bool is_null)
{
	if (!is_null && type != GASYNC_READ && type != GASYNC_WRITE) {
		gasync_throw_argument(2, "must be GAsync::STREAM_READ, GAsync::STREAM_WRITE or null");
		return 0;
	}
	return is_null ? GASYNC_READ | GASYNC_WRITE : (uint32_t) type;
}

/* Asks the kernel first, so that a refusal changes nothing. */
static bool gasync_stream_admit(gasync_stream *record, uint32_t directions)
{
	for (uint32_t direction = GASYNC_READ; direction <= GASYNC_WRITE; direction++) {
		if ((directions & direction) && !gasync_list_empty(&record->sides[GASYNC_SIDE(direction)].requests)) {
			gasync_throw_logic(
				"Cannot watch the stream while a %s is pending on it", direction == GASYNC_READ ? "read" : "write");
			return false;
		}
	}

	int error = gasync_watcher_want(&record->watcher, record->watcher.wanted | directions);
	if (error) {
		zend_throw_exception_internal(gasync_watcher_error(error));
	}
	return !error;
}

ZEND_METHOD(GaragLib_GAsync_GAsync, addStream)
{
	zval *resource;
	zend_long type;
	bool no_type;
	zend_object *watcher;

	ZEND_PARSE_PARAMETERS_START(3, 3)
		Z_PARAM_ZVAL(resource)
		Z_PARAM_LONG_OR_NULL(type, no_type)
		Z_PARAM_OBJ_OF_CLASS(watcher, gasync_ce_gstream)
	ZEND_PARSE_PARAMETERS_END();

	php_stream *stream = gasync_loop_usable() ? gasync_stream_argument(1, resource) : NULL;
	uint32_t directions = stream ? gasync_directions_argument(type, no_type) : 0;
	if (!directions) {
		RETURN_THROWS();
	}

	gasync_stream *record = gasync_stream_record(stream);
	record->pins++;
	if (gasync_stream_admit(record, directions)) {
		/* Both sides change before either old watcher's destructor can run. */
		zend_object *held[2] = {record->sides[0].watcher, record->sides[1].watcher};

		for (int side = 0; side < 2; side++) {
			if (held[side]) {
				GC_ADDREF(held[side]);
			}
			if (directions & (1u << side)) {
				gasync_side_set_watcher(record, &record->sides[side], watcher);
			}
		}
		gasync_replace_object(&held[0], NULL);
		gasync_replace_object(&held[1], NULL);
	}
	gasync_stream_unpin(record);
}

ZEND_METHOD(GaragLib_GAsync_GAsync, removeStream)
{
	zval *resource;
	zend_long type = 0;
	bool no_type = true;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_ZVAL(resource)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG_OR_NULL(type, no_type)
	ZEND_PARSE_PARAMETERS_END();

	uint32_t directions = gasync_directions_argument(type, no_type);
	if (!directions) {
		RETURN_THROWS();
	}
	if (Z_TYPE_P(resource) != IS_RESOURCE) {
		zend_argument_error(Z_TYPE_P(resource) == IS_LONG ? zend_ce_type_error : spl_ce_InvalidArgumentException, 1,
			"must be a resource, %s given", zend_zval_type_name(resource));
		RETURN_THROWS();
	}

	php_stream *stream = gasync_stream_from_zval(resource);
	gasync_stream *record =
		stream ? gasync_stream_find(stream) : zend_hash_index_find_ptr(&GASYNC_G(io).by_id, Z_RES_HANDLE_P(resource));
	if (record) {
		if (record->holder) {
			record->holder->revoked |= directions & GASYNC_READ;
		}
		gasync_stream_cancel(record, directions, "The request was cancelled by GAsync::removeStream()");
	}
}

ZEND_METHOD(GaragLib_GAsync_GAsync, fclose)
{
	zval *resource;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ZVAL(resource)
	ZEND_PARSE_PARAMETERS_END();

	php_stream *stream = gasync_stream_argument(1, resource);
	if (!stream) {
		RETURN_THROWS();
	}

	const gasync_stream *record = gasync_stream_find(stream);
	if ((stream->flags & PHP_STREAM_FLAG_NO_FCLOSE) && !(record && record->transferring)) {
		gasync_throw_argument(1, "must be a stream that can be closed now");
		RETURN_THROWS();
	}
	gasync_stream_close_resource(Z_RES_P(resource), "The request was cancelled by GAsync::fclose()");
}
