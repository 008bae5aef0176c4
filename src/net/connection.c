#include "src/net/connection.h"

#include "src/io/transfer.h"

/* How many writes one connection may make before the others have their turn. */
#define GASYNC_FLUSH_BATCH 16

/* How many reads may rescue input from a connection whose output has failed. */
#define GASYNC_RESCUE_READS 256

static bool gasync_connection_usable(const gasync_connection *connection)
{
	const gasync_stream *record = connection->record;

	return !connection->closed && !connection->failed && !connection->connecting
		&& (!record || (gasync_stream_open(record) && !record->transferring));
}

/* A filter or wrapper may make the owner drop the last reference to the stream that is calling it. */
static void gasync_record_hold(gasync_stream *record)
{
	record->pins++;
	GC_ADDREF(record->resource);
}

static void gasync_record_release(gasync_stream *record)
{
	zend_resource *resource = record->resource;

	gasync_stream_unpin(record);
	zend_list_delete(resource);
}

void gasync_connection_update(gasync_connection *connection)
{
	if (connection->closed) {
		return;
	}

	bool active = !connection->failed && !connection->connecting;
	uint32_t wanted = (active && connection->reading && !connection->input_ended ? GASYNC_READ : 0)
		| (active && connection->blocked ? GASYNC_WRITE : 0);
	int error;

	if (connection->record) {
		bool writing = connection->connecting || connection->blocked || connection->outbox.size;

		connection->holder.claimed = GASYNC_READ | (writing ? GASYNC_WRITE : 0);
		if (connection->holder.wanted == wanted) {
			return;
		}
		connection->holder.wanted = (uint8_t) wanted;
		error = gasync_stream_update(connection->record);
	} else {
		error = gasync_watcher_want(&connection->watcher, wanted);
	}
	if (UNEXPECTED(error)) {
		gasync_connection_fail(connection, gasync_watcher_error(error));
	}
}

void gasync_connection_fail(gasync_connection *connection, zend_object *error)
{
	if (connection->closed || connection->failed) {
		OBJ_RELEASE(error);
		return;
	}
	connection->failed = true;
	connection->blocked = false;
	gasync_outbox_clear(&connection->outbox);
	gasync_unlink(&connection->flush.link);
	gasync_connection_update(connection);

	connection->pins++;
	connection->ops->failed(connection, error);
	gasync_connection_unpin(connection);
}

bool gasync_connection_read(gasync_connection *connection)
{
	gasync_stream *record = connection->record;
	size_t size = connection->bulk ? connection->read_size : MIN(connection->read_size, GASYNC_PIECE_SIZE);
	zend_object *error = NULL;
	zend_string *data;

	if (!gasync_connection_usable(connection) || connection->input_ended) {
		return false;
	}

	connection->pins++;
	if (record) {
		gasync_record_hold(record);
		data = gasync_transfer_read(record, size, &error);
		gasync_record_release(record);
	} else {
		data = gasync_socket_receive(connection->watcher.fd, size, &error);
	}

	size_t length = data ? ZSTR_LEN(data) : 0;
	connection->bulk = length >= GASYNC_PIECE_SIZE;
	if (length && !connection->closed) {
		gasync_inbox_add(&connection->inbox, data);
		connection->ops->received(connection, length);
	} else if (data) {
		zend_string_release(data);
		if (!error && !connection->closed) {
			connection->input_ended = true;
			gasync_connection_update(connection);
			connection->ops->received(connection, 0);
		}
	}
	if (UNEXPECTED(error)) {
		gasync_connection_fail(connection, error);
	}
	gasync_connection_unpin(connection);
	return length != 0;
}

/* One write of the head of the outbox. Gives true if all of it went. */
static bool gasync_connection_write(gasync_connection *connection, zend_object **error)
{
	gasync_outbox *outbox = &connection->outbox;
	gasync_stream *record = connection->record;
	/* Held, since a filter may send more or drop the outbox. */
	zend_string *data = outbox->head ? zend_string_copy(outbox->head->data) : ZSTR_EMPTY_ALLOC();
	/* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the empty string is interned, and never freed. */
	size_t length = ZSTR_LEN(data) - outbox->offset, written;
	bool flushed = true;

	if (record) {
		gasync_record_hold(record);
		written = gasync_transfer_write(record, ZSTR_VAL(data) + outbox->offset, length, error);
		flushed = !record->unsent.s && record->inner;
		gasync_record_release(record);
	} else {
		written = gasync_socket_send(connection->watcher.fd, ZSTR_VAL(data) + outbox->offset, length, error);
	}
	zend_string_release(data);

	if (written && outbox->head) {
		gasync_outbox_consume(outbox, written);
	}
	return written == length && flushed && !*error && !EG(exception);
}

static bool gasync_connection_is_filtered(const gasync_connection *connection)
{
	const gasync_stream *record = connection->record;

	return record && record->inner && record->stream && record->stream->writefilters.head;
}

/* Closing would end the write filters too, but drop whatever of their last output the kernel has no room for. */
static void gasync_connection_end_filters(gasync_connection *connection, zend_object **error)
{
	gasync_stream *record = connection->record;
	php_stream *stream = record->stream;
	uint32_t guard = ~stream->flags & PHP_STREAM_FLAG_NO_FCLOSE;

	gasync_record_hold(record);
	stream->flags |= guard;
	record->transferring = record->diverting = true;
	for (php_stream_filter *filter; !EG(exception) && (filter = stream->writefilters.head);) {
		php_stream_filter_flush(filter, true);
		if (filter->res) {
			zend_list_close(filter->res);
		}
		php_stream_filter_remove(filter, true);
	}
	record->transferring = record->diverting = false;
	stream->flags &= ~guard;

	if (EG(exception) && !gasync_is_exit(EG(exception))) {
		*error = gasync_exception_take();
	}
	if (record->close_after) {
		gasync_stream_close(stream);
	}
	gasync_record_release(record);
}

bool gasync_connection_finish(gasync_connection *connection)
{
	if (gasync_connection_queued(connection)) {
		return false;
	}
	if (connection->connecting || connection->ops->ready || !gasync_connection_is_filtered(connection)) {
		return true;
	}
	connection->finishing = true;
	gasync_connection_schedule(connection);
	return false;
}

void gasync_connection_flush(gasync_connection *connection)
{
	const gasync_stream *record = connection->record;
	size_t before = gasync_connection_queued(connection);
	zend_object *error = NULL;
	bool finishing = connection->finishing && !before && gasync_connection_usable(connection);

	gasync_unlink(&connection->flush.link);
	connection->pins++;
	if (UNEXPECTED(finishing) && gasync_connection_is_filtered(connection)) {
		gasync_connection_end_filters(connection, &error);
		record = connection->record;
	}
	/* The program's own GAsync::fwrite() goes first. */
	if (!error && (!record || gasync_list_empty(&record->sides[GASYNC_SIDE(GASYNC_WRITE)].requests))) {
		for (int i = 0;
			 i < GASYNC_FLUSH_BATCH && gasync_connection_usable(connection) && gasync_connection_queued(connection);
			 i++) {
			if (!gasync_connection_write(connection, &error)) {
				break;
			}
		}
	}

	if (UNEXPECTED(error)) {
		/* The peer may have answered before it left. */
		for (int i = 0; i < GASYNC_RESCUE_READS && connection->reading && gasync_connection_read(connection); i++) {
		}
		gasync_connection_fail(connection, error);
	} else if (!connection->closed && !connection->failed) {
		size_t left = gasync_connection_queued(connection);

		connection->blocked = left != 0;
		gasync_connection_update(connection);
		if ((left != before || finishing) && connection->ops->sent && !connection->closed) {
			connection->ops->sent(connection);
		}
	}
	gasync_connection_unpin(connection);
}

void gasync_connection_serve(gasync_connection *connection, uint32_t direction)
{
	if (connection->ops->ready) {
		connection->pins++;
		connection->ops->ready(connection, direction);
		gasync_connection_unpin(connection);
	} else if (direction == GASYNC_READ) {
		gasync_connection_read(connection);
	} else {
		gasync_connection_flush(connection);
	}
}

static void gasync_connection_flush_job(gasync_job *job)
{
	gasync_connection_serve(GASYNC_CONTAINER(job, gasync_connection, flush), GASYNC_WRITE);
}

void gasync_connection_schedule(gasync_connection *connection)
{
	if (!connection->blocked && !connection->connecting && !gasync_linked(&connection->flush.link)) {
		gasync_job_queue_first(&connection->flush);
	}
}

void gasync_connection_send(gasync_connection *connection, zend_string *data)
{
	gasync_outbox_add(&connection->outbox, data);
	if (connection->record) {
		connection->holder.claimed |= GASYNC_WRITE;
	}
	gasync_connection_schedule(connection);
}

static bool gasync_connection_fd_ready(gasync_watcher *watcher, uint32_t events)
{
	gasync_connection *connection = GASYNC_CONTAINER(watcher, gasync_connection, watcher);

	connection->pins++;
	for (uint32_t direction = GASYNC_READ; direction <= GASYNC_WRITE; direction++) {
		if (events & watcher->wanted & direction) {
			gasync_connection_serve(connection, direction);
		}
	}
	gasync_connection_unpin(connection);
	return true;
}

static void gasync_connection_stream_ready(gasync_holder *holder, uint32_t direction)
{
	gasync_connection_serve(GASYNC_CONTAINER(holder, gasync_connection, holder), direction);
}

static void gasync_connection_stream_closing(gasync_holder *holder)
{
	gasync_connection *connection = GASYNC_CONTAINER(holder, gasync_connection, holder);

	connection->ops->closing(connection);
}

static void gasync_connection_stream_closed(gasync_holder *holder)
{
	gasync_connection *connection = GASYNC_CONTAINER(holder, gasync_connection, holder);

	connection->ops->closed(connection);
}

static void gasync_connection_init(gasync_connection *connection, const gasync_connection_ops *ops)
{
	static const gasync_job_ops flush_ops = {.run = gasync_connection_flush_job, .internal = true};

	connection->ops = ops;
	connection->read_size = GASYNC_BULK_SIZE;
	connection->flush.ops = &flush_ops;
	gasync_list_init(&connection->flush.link);
}

void gasync_connection_open_fd(gasync_connection *connection, const gasync_connection_ops *ops, int fd)
{
	gasync_connection_init(connection, ops);
	gasync_watcher_init(&connection->watcher, fd, gasync_connection_fd_ready);
	gasync_list_append(&GASYNC_G(net).connections, &connection->link);
}

void gasync_connection_open_stream(gasync_connection *connection, const gasync_connection_ops *ops, php_stream *stream)
{
	static const gasync_holder_ops holder_ops = {
		.ready = gasync_connection_stream_ready,
		.closing = gasync_connection_stream_closing,
		.closed = gasync_connection_stream_closed,
	};

	gasync_connection_init(connection, ops);
	connection->holder = (gasync_holder){.ops = &holder_ops, .claimed = GASYNC_READ};
	connection->record = gasync_stream_record(stream);
	connection->record->holder = &connection->holder;
	connection->record->nonblocking = true;
}

static void gasync_connection_close_fd(gasync_connection *connection)
{
	int fd = connection->watcher.fd;

	gasync_unlink(&connection->link);
	gasync_watcher_close(&connection->watcher);
	if (fd >= 0) {
		close(fd);
	}
}

void gasync_connection_close(gasync_connection *connection)
{
	gasync_stream *record = connection->record;

	if (connection->closed) {
		return;
	}
	if (record) {
		connection->record = NULL;
		record->holder = NULL;
		gasync_stream_update(record);
	} else {
		gasync_connection_close_fd(connection);
	}
	gasync_unlink(&connection->flush.link);
	gasync_inbox_clear(&connection->inbox);
	gasync_outbox_clear(&connection->outbox);

	connection->closed = true;
	connection->pins++;
	gasync_connection_unpin(connection);
}

void gasync_connections_reset(gasync_reset reason)
{
	gasync_link *connections = &GASYNC_G(net).connections;

	while (reason != GASYNC_RESET_INIT && !gasync_list_empty(connections)) {
		gasync_connection *connection = GASYNC_CONTAINER(connections->next, gasync_connection, link);

		connection->failed = true;
		gasync_unlink(&connection->flush.link);
		gasync_connection_close_fd(connection);
	}
}
