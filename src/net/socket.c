#include "src/net/socket.h"

#include "src/io/transfer.h"
#include "src/net/datagram.h"
#include "src/net/linger.h"
#include "src/net/listener.h"

#include <fcntl.h>

/* Reading pauses while a socket has this many unfinished receive handlers. */
#define GASYNC_MAX_RECEIVERS 4096

/* How long a full inbox waits for code other than a handler to take it. */
#define GASYNC_TAKE_TIME GASYNC_NS_PER_SECOND

zend_string *gasync_socket_take(gasync_socket *socket)
{
	zend_string *data = gasync_inbox_take(&socket->connection.inbox);

	if (!socket->connection.reading) {
		gasync_socket_update(socket);
	}
	return data;
}

size_t gasync_socket_queued(const gasync_socket *socket)
{
	return socket->datagrams ? gasync_datagrams_size(socket->datagrams) : gasync_connection_queued(&socket->connection);
}

static void gasync_socket_stop_connecting(gasync_socket *socket)
{
	if (socket->connector) {
		gasync_connector_free(socket->connector);
		socket->connector = NULL;
	}
}

static void gasync_socket_drop_output(gasync_socket *socket)
{
	gasync_socket_stop_connecting(socket);
	gasync_datagrams_clear(socket);
	gasync_outbox_clear(&socket->connection.outbox);
	gasync_unlink(&socket->connection.flush.link);
	socket->connection.blocked = socket->connection.finishing = false;
	gasync_line_complete_all(&socket->drain_waiters, GASYNC_WAIT_CLOSED);
}

/* Starts the deadline when its condition comes true, and forgets it when that no longer holds. */
static zend_always_inline void gasync_deadline_track(uint64_t *deadline, bool applies, uint64_t duration)
{
	if (EXPECTED(!applies)) {
		*deadline = 0;
	} else if (!*deadline) {
		*deadline = gasync_now() + duration;
	}
}

static void gasync_socket_arm(gasync_socket *socket)
{
	/* Subtracting one makes those that do not apply the latest. */
	uint64_t first =
		MIN(MIN(socket->close_by - 1, socket->taken_by - 1), MIN(socket->greeted_by - 1, socket->resume_at - 1)) + 1;

	if (first) {
		gasync_timer_arm(&socket->timer, first);
	} else {
		gasync_timer_disarm(&socket->timer);
	}
}

void gasync_socket_update(gasync_socket *socket)
{
	gasync_connection *connection = &socket->connection;
	const gasync_manager *manager = socket->manager;

	if (!manager) {
		return;
	}

	/* After the peer's half-close, the handlers that are still running may reply. */
	bool ending = socket->state == GASYNC_SOCKET_OPEN && connection->input_ended;
	if (UNEXPECTED(ending)
		&& (socket->channel
			|| (!socket->receivers
				&& (!socket->greeters || (socket->greeted_by && socket->greeted_by <= gasync_now()))))) {
		socket->state = GASYNC_SOCKET_CLOSING;
		ending = false;
	}
	if (UNEXPECTED(socket->state == GASYNC_SOCKET_CLOSING)
		&& (connection->failed || (!socket->datagrams && gasync_connection_finish(connection)))) {
		socket->state = GASYNC_SOCKET_LEAVING;
		gasync_socket_stop_connecting(socket);
		gasync_socket_raise(socket, GASYNC_EVENT_DISCONNECT, 0, NULL, 0);
	}

	bool receiving = socket->served && socket->state < GASYNC_SOCKET_LEAVING;
	bool full = gasync_inbox_size(&connection->inbox) >= manager->receive_limit;
	connection->reading = receiving && !full && !socket->resume_at && socket->receivers < GASYNC_MAX_RECEIVERS
		&& socket->announced < manager->receive_limit && socket->replies <= manager->send_limit / 2;

	gasync_deadline_track(&socket->close_by,
		socket->state == GASYNC_SOCKET_CLOSING && !socket->channel && !connection->connecting, manager->close_timeout);
	gasync_deadline_track(&socket->taken_by, receiving && full && !socket->receivers, GASYNC_TAKE_TIME);
	gasync_deadline_track(&socket->greeted_by, ending && !socket->receivers, manager->close_timeout);
	gasync_socket_arm(socket);
	gasync_connection_update(connection);
}

static void gasync_socket_timed_out(gasync_timer *timer, uint64_t now)
{
	gasync_socket *socket = GASYNC_CONTAINER(timer, gasync_socket, timer);
	gasync_connection *connection = &socket->connection;

	connection->pins++;
	if (socket->resume_at <= now) {
		socket->resume_at = 0;
	}
	/* The loop may have been too busy to notice that there is room. */
	if (socket->close_by && socket->close_by <= now && socket->kind == GASYNC_SOCKET_STREAM) {
		gasync_connection_flush(connection);
	}

	if (socket->manager && socket->close_by && socket->close_by <= now) {
		gasync_connection_fail(connection,
			gasync_exception_new(spl_ce_RuntimeException, "Closing timed out: the peer has not read the last %zu bytes",
				gasync_socket_queued(socket)));
	} else if (socket->manager && socket->taken_by && socket->taken_by <= now) {
		gasync_connection_fail(connection,
			gasync_exception_new(spl_ce_RuntimeException,
				"The receive buffer has reached its limit of %zu bytes, and nothing takes it with read()",
				socket->manager->receive_limit));
	}
	gasync_socket_update(socket);
	gasync_connection_unpin(connection);
}

static void gasync_socket_received(gasync_connection *connection, size_t length)
{
	gasync_socket *socket = gasync_socket_from(connection);

	if (length) {
		socket->heard = socket->state != GASYNC_SOCKET_OPEN;
		gasync_socket_raise(socket, GASYNC_EVENT_RECEIVE, 0, NULL, length);
	}
	gasync_socket_update(socket);
}

void gasync_socket_note_send(gasync_socket *socket, size_t length)
{
	/* Input pauses only for output that it has caused, so that two peers that both send a lot do not deadlock. */
	if (socket->receivers && (socket->replies += length) > socket->manager->send_limit / 2) {
		gasync_socket_update(socket);
	}
}

void gasync_socket_note_sent(gasync_connection *connection)
{
	gasync_socket *socket = gasync_socket_from(connection);
	size_t queued = gasync_socket_queued(socket);

	for (gasync_link *link = socket->drain_waiters.next; link != &socket->drain_waiters;) {
		gasync_wait *wait = GASYNC_CONTAINER(link, gasync_wait, job.link);

		link = link->next;
		if (queued <= wait->length) {
			gasync_wait_complete(wait, GASYNC_WAIT_DONE);
		}
	}
	socket->replies = MIN(socket->replies, queued);
	socket->close_by = 0;
	gasync_socket_update(socket);
}

static void gasync_socket_failed(gasync_connection *connection, zend_object *error)
{
	gasync_socket *socket = gasync_socket_from(connection);

	/* A process that ends with unread input resets its channel. That is how it leaves, and no fault. */
	if (socket->channel && !socket->kept && !socket->taken_by) {
		OBJ_RELEASE(error);
	} else {
		gasync_socket_report(socket, error);
	}
	gasync_socket_drop_output(socket);
	socket->state = MAX(socket->state, GASYNC_SOCKET_CLOSING);
	gasync_socket_update(socket);
}

static void gasync_socket_closing_natively(gasync_connection *connection)
{
	gasync_socket_stop_connecting(gasync_socket_from(connection));
}

static void gasync_socket_closed_natively(gasync_connection *connection)
{
	gasync_socket *socket = gasync_socket_from(connection);
	zend_object *manager = &socket->manager->std;

	GC_ADDREF(manager);
	gasync_socket_remove(socket, GASYNC_REMOVE_KEEP_OPEN);
	OBJ_RELEASE(manager);
}

static void gasync_socket_free(gasync_connection *connection)
{
	efree(gasync_socket_from(connection));
}

static void gasync_datagram_ready(gasync_connection *connection, uint32_t direction)
{
	(direction == GASYNC_READ ? gasync_datagrams_receive : gasync_datagrams_flush)(gasync_socket_from(connection));
}

#define GASYNC_SOCKET_OPS(on_ready) \
 { \
  .received = gasync_socket_received, .sent = gasync_socket_note_sent, .failed = gasync_socket_failed, \
  .free = gasync_socket_free, .closing = gasync_socket_closing_natively, .closed = gasync_socket_closed_natively, \
  .ready = (on_ready), \
 }

static void gasync_socket_attach(
	gasync_socket *socket, gasync_manager *manager, php_stream *stream, gasync_socket_kind kind, zend_long read_size)
{
	static const gasync_timer_ops timer_ops = {.fire = gasync_socket_timed_out};
	static const gasync_connection_ops ops[] = {
		[GASYNC_SOCKET_STREAM] = GASYNC_SOCKET_OPS(NULL),
		[GASYNC_SOCKET_LISTENER] = GASYNC_SOCKET_OPS(gasync_listener_ready),
		[GASYNC_SOCKET_DATAGRAM] = GASYNC_SOCKET_OPS(gasync_datagram_ready),
	};

	gasync_connection_open_stream(&socket->connection, &ops[kind], stream);
	/* The default stands for no bound but our own. */
	if (read_size != GASYNC_DEFAULT_BUFFER_SIZE) {
		socket->connection.read_size = (uint32_t) MIN((size_t) read_size, GASYNC_BULK_SIZE);
	}
	socket->manager = manager;
	socket->kind = kind;
	socket->served = true;
	ZVAL_RES(&socket->resource, stream->res);
	GC_ADDREF(stream->res);
	gasync_list_init(&socket->drain_waiters);
	gasync_timer_init(&socket->timer, &timer_ops);

	zend_hash_index_add_new_ptr(&manager->sockets, stream->res->handle, socket);
	manager->served++;
	gasync_manager_update(manager);
}

gasync_socket *gasync_socket_adopt(
	gasync_manager *manager, php_stream *stream, gasync_socket_kind kind, zend_long read_size)
{
	gasync_socket *socket = ecalloc(1, sizeof(*socket));

	gasync_socket_attach(socket, manager, stream, kind, read_size);
	return socket;
}

static void gasync_socket_connected(void *owner, zend_object *error)
{
	gasync_socket *socket = owner;

	socket->connector = NULL;
	if (error) {
		gasync_connection_fail(&socket->connection, error);
		return;
	}
	socket->connection.connecting = false;
	if (socket->kind == GASYNC_SOCKET_STREAM) {
		gasync_socket_raise(socket, GASYNC_EVENT_CONNECT, 0, NULL, 0);
	}
	if (gasync_socket_queued(socket)) {
		gasync_connection_schedule(&socket->connection);
	}
	gasync_socket_update(socket);
}

static void gasync_socket_connect_discarded(void *owner, gasync_reset reason)
{
	gasync_socket_stop_connecting(owner);
}

php_stream *gasync_socket_connect(gasync_manager *manager, const gasync_target *target, zend_long read_size)
{
	static const gasync_connector_ops ops = {
		.done = gasync_socket_connected, .discard = gasync_socket_connect_discarded};
	gasync_socket *socket = ecalloc(1, sizeof(*socket));
	int fd = gasync_connect(target, &ops, socket, &socket->connector);
	php_stream *stream = NULL;

	if (fd >= 0) {
		stream = gasync_endpoint_stream(fd, target->type, target->host, target->port);
	}
	if (!stream) {
		gasync_socket_stop_connecting(socket);
		efree(socket);
		return NULL;
	}
	gasync_socket_attach(socket, manager, stream,
		target->type == SOCK_STREAM ? GASYNC_SOCKET_STREAM : GASYNC_SOCKET_DATAGRAM, read_size);
	socket->connection.connecting = socket->connector != NULL;
	gasync_socket_update(socket);
	return stream;
}

void gasync_socket_close(gasync_socket *socket)
{
	if (socket->state == GASYNC_SOCKET_OPEN) {
		socket->state = GASYNC_SOCKET_CLOSING;
		gasync_socket_update(socket);
	}
}

void gasync_socket_detach(gasync_socket *socket)
{
	gasync_connection *connection = &socket->connection;

	gasync_socket_drop_output(socket);
	smart_str_free(&connection->record->unsent);
	gasync_timer_disarm(&socket->timer);
	socket->manager->served -= socket->served;
	socket->served = connection->reading = connection->connecting = false;
	socket->close_by = socket->taken_by = socket->greeted_by = socket->resume_at = 0;
	socket->receivers = socket->greeters = 0;
	socket->announced = socket->replies = 0;
	/* Reading is free for GAsync::fread(). */
	connection->holder.revoked = GASYNC_READ;
	gasync_connection_update(connection);
}

/* Closing a TLS or filtered stream writes to it. */
static void gasync_socket_mute(gasync_stream *record)
{
	int fd = record->watcher.fd, null = fd >= 0 ? open("/dev/null", O_RDWR | O_CLOEXEC) : -1;

	if (null >= 0) {
		gasync_watcher_forget_fd(&record->watcher);
		dup3(null, fd, O_CLOEXEC);
		close(null);
	}
}

/* Inherited filters are the parent's: neither flushed nor told of the close, and so never freed. */
static void gasync_filters_abandon(php_stream_filter_chain *chain)
{
	for (php_stream_filter *filter = chain->head; filter; filter = filter->next) {
		if (filter->res) {
			zend_list_close(filter->res);
		}
		PG(report_memleaks) = false;
	}
	chain->head = chain->tail = NULL;
}

void gasync_socket_remove(gasync_socket *socket, gasync_removal how)
{
	gasync_manager *manager = socket->manager;
	gasync_connection *connection = &socket->connection;
	gasync_stream *record = connection->record;
	zend_resource *resource = Z_RES(socket->resource);
	bool open = gasync_stream_open(record), talking = socket->heard;
	int lingering = -1;

	/* Lingering shuts the connection down, which a forked child must leave to its parent. */
	if (open && how == GASYNC_REMOVE_GRACEFUL && socket->served && socket->kind == GASYNC_SOCKET_STREAM
		&& !connection->failed && !connection->input_ended && !socket->channel && record->inner) {
		lingering = gasync_linger_prepare(record->watcher.fd, &talking);
	} else if (open && how == GASYNC_REMOVE_INHERITED) {
		gasync_filters_abandon(&record->stream->readfilters);
		gasync_filters_abandon(&record->stream->writefilters);
		if (gasync_stream_encrypted(record)) {
			gasync_socket_mute(record);
		}
	}

	gasync_socket_detach(socket);
	socket->manager = NULL;
	zend_hash_index_del(&manager->sockets, resource->handle);
	gasync_manager_update(manager);
	gasync_connection_close(connection);
	if (manager->relay && manager->relay->removed && manager->handlers[GASYNC_EVENT_DISCONNECT]) {
		manager->relay->removed(manager->handlers[GASYNC_EVENT_DISCONNECT], resource->handle);
	}

	if (resource->ptr && how != GASYNC_REMOVE_KEEP_OPEN) {
		/* A filter's last output may have nowhere to go. */
		((php_stream *) resource->ptr)->flags |= PHP_STREAM_FLAG_SUPPRESS_ERRORS;
		gasync_stream_close_resource(resource, "The socket was closed by its manager");
	}
	if (lingering >= 0) {
		gasync_linger(lingering, talking, manager->close_timeout);
	}
	zend_list_delete(resource);
}
