/* The GSocketManager class. */

#include "src/io/transfer.h"
#include "src/loop/classes.h"
#include "src/net/datagram.h"
#include "src/net/listener.h"
#include "src/task/await.h"

#include "stubs/socket_manager_arginfo.h"

#include <math.h>

#define GASYNC_MAX_DEFAULT_LIMIT ((size_t) 256 << 20)
#define GASYNC_DEFAULT_CLOSE_TIMEOUT (60 * GASYNC_NS_PER_SECOND)

#define GASYNC_THIS_MANAGER gasync_manager_from_obj(Z_OBJ_P(ZEND_THIS))

zend_class_entry *gasync_ce_manager;
static zend_object_handlers gasync_manager_handlers;

/* PHP's heap can take twice a string's size, and a full buffer must not reach memory_limit, which is fatal. */
static size_t gasync_default_limit(void)
{
	return PG(memory_limit) > 0 ? MIN((size_t) PG(memory_limit) / 8 * 3, GASYNC_MAX_DEFAULT_LIMIT)
								: GASYNC_MAX_DEFAULT_LIMIT;
}

static zend_object *gasync_manager_create(zend_class_entry *ce)
{
	static const gasync_timer_ops timer_ops = {.fire = gasync_manager_tick};
	gasync_manager *manager = gasync_object_new(sizeof(*manager), ce, &gasync_manager_handlers);

	zend_hash_init(&manager->sockets, 0, NULL, NULL, false);
	zend_hash_real_init_mixed(&manager->sockets);
	gasync_list_init(&manager->link);
	gasync_timer_init(&manager->idle_timer, &timer_ops);
	manager->idle_period = GASYNC_NS_PER_SECOND;
	manager->send_limit = manager->receive_limit = gasync_default_limit();
	manager->close_timeout = GASYNC_DEFAULT_CLOSE_TIMEOUT;
	return &manager->std;
}

static void gasync_manager_construct(gasync_manager *manager, zend_long idle_period)
{
	manager->constructed = true;
	if (idle_period > 0) {
		manager->idle_period = gasync_duration((double) idle_period * 1e6);
	}
}

gasync_manager *gasync_manager_new(zend_long idle_period)
{
	gasync_manager *manager = gasync_manager_from_obj(gasync_manager_create(gasync_ce_manager));

	gasync_manager_construct(manager, idle_period);
	return manager;
}

static void gasync_manager_free(zend_object *object)
{
	gasync_manager *manager = gasync_manager_from_obj(object);

	for (int event = 0; event < GASYNC_EVENT_COUNT; event++) {
		gasync_replace_object(&manager->handlers[event], NULL);
	}
	zend_hash_destroy(&manager->sockets);
	zend_object_std_dtor(object);
}

static HashTable *gasync_manager_get_gc(zend_object *object, zval **table, int *count)
{
	zend_get_gc_buffer *buffer = zend_get_gc_buffer_create();

	for (int event = 0; event < GASYNC_EVENT_COUNT; event++) {
		gasync_gc_add_object(buffer, gasync_manager_from_obj(object)->handlers[event]);
	}
	return gasync_gc_with_properties(buffer, object, table, count);
}

void gasync_manager_minit(void)
{
	gasync_ce_manager = register_class_GaragLib_GSocketManager_GSocketManager(gasync_ce_gstream);
	gasync_ce_manager->create_object = gasync_manager_create;
	gasync_handlers_init(&gasync_manager_handlers, offsetof(gasync_manager, std), gasync_manager_free);
	gasync_manager_handlers.get_gc = gasync_manager_get_gc;
}

ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, __construct)
{
	zend_long period = 0;
	bool no_period;

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG_OR_NULL(period, no_period)
	ZEND_PARSE_PARAMETERS_END();

	if (GASYNC_THIS_MANAGER->constructed) {
		gasync_throw_constructed_twice(Z_OBJ_P(ZEND_THIS));
		RETURN_THROWS();
	}
	gasync_manager_construct(GASYNC_THIS_MANAGER, period);
}

static bool gasync_manager_may_adopt(const gasync_manager *manager, uint32_t number, zend_long read_size)
{
	if (read_size < 1) {
		gasync_throw_argument(number, "must be at least 1");
	} else if (!manager->constructed) {
		gasync_throw_unconstructed(&manager->std);
	} else if (manager->ended) {
		gasync_throw_logic("Cannot add a socket to a manager after end()");
	}
	return !EG(exception) && gasync_loop_usable() && gasync_poll_driver();
}

/* Checks the first three arguments of the methods that create a socket. The target's host is then owned. */
static bool gasync_target_arguments(
	gasync_target *target, const zend_string *host, zend_long port, const zend_string *type)
{
	bool udp = type && zend_string_equals_literal(type, "udp");

	if (type && !udp && !zend_string_equals_literal(type, "tcp")) {
		gasync_throw_argument(3, "must be \"tcp\" or \"udp\"");
		return false;
	}
	if (port < 0 || port > UINT16_MAX) {
		gasync_throw_argument(2, "must be between 0 and 65535");
		return false;
	}

	*target = (gasync_target){
		.host = gasync_host_new(ZSTR_VAL(host), ZSTR_LEN(host)),
		.port = (uint16_t) port,
		.type = udp ? SOCK_DGRAM : SOCK_STREAM,
	};
	if (!target->host) {
		gasync_throw_runtime("The host is empty or holds a NUL byte");
	}
	return target->host != NULL;
}

ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, createServerSocket)
{
	zend_string *host, *type = NULL;
	zval *reference = NULL;
	zend_long port = 0, read_size = GASYNC_DEFAULT_BUFFER_SIZE, backlog = 0;
	bool no_backlog = true, no_port;
	gasync_target target;

	ZEND_PARSE_PARAMETERS_START(1, 5)
		Z_PARAM_STR(host)
		Z_PARAM_OPTIONAL
		Z_PARAM_ZVAL(reference)
		Z_PARAM_STR(type)
		Z_PARAM_LONG(read_size)
		Z_PARAM_LONG_OR_NULL(backlog, no_backlog)
	ZEND_PARSE_PARAMETERS_END();

	zval *given = reference && Z_ISREF_P(reference) ? Z_REFVAL_P(reference) : reference;
	if (given && (Z_TYPE_P(given) == IS_NULL || !zend_parse_arg_long(given, &port, &no_port, false, 2))) {
		zend_argument_type_error(2, "must be of type int, %s given", zend_zval_type_name(given));
		RETURN_THROWS();
	}
	if (!no_backlog && backlog < 1) {
		gasync_throw_argument(5, "must be at least 1");
		RETURN_THROWS();
	}
	if (!gasync_manager_may_adopt(GASYNC_THIS_MANAGER, 4, read_size)
		|| !gasync_target_arguments(&target, host, port, type)) {
		RETURN_THROWS();
	}

	/* The kernel lowers the backlog to its own maximum. */
	int fd = gasync_listen(target.host, &target.port, target.type, no_backlog ? INT_MAX : (int) MIN(backlog, INT_MAX));
	php_stream *stream = fd < 0 ? NULL : gasync_endpoint_stream(fd, target.type, target.host, target.port);
	zend_string_release(target.host);
	if (!stream) {
		RETURN_THROWS();
	}

	php_stream_to_zval(stream, return_value);
	gasync_socket_update(gasync_socket_adopt(GASYNC_THIS_MANAGER, stream,
		target.type == SOCK_STREAM ? GASYNC_SOCKET_LISTENER : GASYNC_SOCKET_DATAGRAM, read_size));
	if (given != reference) {
		ZEND_TRY_ASSIGN_REF_LONG(reference, target.port);
	}
}

ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, createClientSocket)
{
	zend_string *host, *type = NULL;
	zend_long port, read_size = GASYNC_DEFAULT_BUFFER_SIZE;
	zval *timeout = NULL;
	gasync_target target;

	ZEND_PARSE_PARAMETERS_START(2, 5)
		Z_PARAM_STR(host)
		Z_PARAM_LONG(port)
		Z_PARAM_OPTIONAL
		Z_PARAM_STR(type)
		Z_PARAM_NUMBER(timeout)
		Z_PARAM_LONG(read_size)
	ZEND_PARSE_PARAMETERS_END();

	double seconds = timeout ? zval_get_double(timeout) : 30;
	if (!isfinite(seconds) || seconds <= 0) {
		gasync_throw_argument(4, "must be a finite number of seconds, greater than 0");
		RETURN_THROWS();
	}
	if (!gasync_manager_may_adopt(GASYNC_THIS_MANAGER, 5, read_size)
		|| !gasync_target_arguments(&target, host, port, type)) {
		RETURN_THROWS();
	}

	target.deadline = gasync_now() + gasync_duration(seconds * 1e9);
	php_stream *stream = gasync_socket_connect(GASYNC_THIS_MANAGER, &target, read_size);
	zend_string_release(target.host);
	if (stream) {
		php_stream_to_zval(stream, return_value);
	}
}

ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, createSocketPair)
{
	int fds[2];

	ZEND_PARSE_PARAMETERS_NONE();

	if (!gasync_socket_pair(fds)) {
		RETURN_THROWS();
	}
	array_init(return_value);
	for (int i = 0; i < 2; i++) {
		add_next_index_resource(return_value, gasync_pair_stream(fds[i])->res);
	}
}

static bool gasync_is_udp(int fd)
{
	int protocol = 0;
	socklen_t size = sizeof(protocol);

	return fd >= 0 && getsockopt(fd, SOL_SOCKET, SO_PROTOCOL, &protocol, &size) == 0 && protocol == IPPROTO_UDP;
}

ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, addSocket)
{
	gasync_manager *manager = GASYNC_THIS_MANAGER;
	zval *resource;
	zend_long read_size = GASYNC_DEFAULT_BUFFER_SIZE;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_ZVAL(resource)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG(read_size)
	ZEND_PARSE_PARAMETERS_END();

	/* A wrapper's code may do anything, so the stream is looked at again. */
	php_stream *stream = gasync_stream_argument(1, resource);
	if (!stream || !gasync_manager_may_adopt(manager, 2, read_size) || !gasync_stream_unblock(stream)
		|| !(stream = gasync_stream_argument(1, resource)) || gasync_socket_find(manager, resource)) {
		return;
	}

	gasync_stream *record = gasync_stream_record(stream);
	record->pins++;
	if (record->holder && record->holder->revoked) {
		/* Its last manager no longer reads it, as after GAsync::fork(). */
		record->holder->ops->closed(record->holder);
	}
	if (!record->holder && record->sides[0].watcher) {
		/* The manager replaces a watcher, as another watcher would. */
		gasync_stream_cancel(record, GASYNC_READ, "The stream was adopted");
	}
	record->pins--;
	if (record->holder || record->sides[0].watcher || !gasync_list_empty(&record->sides[0].requests)
		|| !gasync_stream_open(record)) {
		gasync_stream_update(record);
		gasync_throw_logic("Cannot adopt a stream that another manager or a pending read has");
		RETURN_THROWS();
	}
	gasync_socket_update(gasync_socket_adopt(
		manager, stream, gasync_is_udp(record->watcher.fd) ? GASYNC_SOCKET_DATAGRAM : GASYNC_SOCKET_STREAM, read_size));
}

ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, getSockets)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_manager_sockets(GASYNC_THIS_MANAGER, return_value);
}

ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, send)
{
	gasync_manager *manager = GASYNC_THIS_MANAGER;
	zval *resource;
	zend_string *data, *peer = NULL;

	ZEND_PARSE_PARAMETERS_START(2, 3)
		Z_PARAM_ZVAL(resource)
		Z_PARAM_STR(data)
		Z_PARAM_OPTIONAL
		Z_PARAM_STR_OR_NULL(peer)
	ZEND_PARSE_PARAMETERS_END();

	if (!gasync_loop_usable() || !gasync_stream_argument(1, resource)) {
		RETURN_THROWS();
	}

	gasync_socket *socket = gasync_socket_find(manager, resource);
	if (!socket || socket->kind == GASYNC_SOCKET_LISTENER || socket->connection.failed
		|| (socket->state != GASYNC_SOCKET_OPEN && !socket->kept
			&& !(socket->channel && socket->connection.input_ended))) {
		gasync_throw_logic("Cannot send on a socket that %s",
			!socket                                      ? "the manager does not have"
				: socket->kind == GASYNC_SOCKET_LISTENER ? "listens"
														 : "is closing");
		RETURN_THROWS();
	}
	if (peer && socket->kind != GASYNC_SOCKET_DATAGRAM) {
		gasync_throw_argument(3, "must be null for a byte stream");
		RETURN_THROWS();
	}
	if (!ZSTR_LEN(data) && socket->kind != GASYNC_SOCKET_DATAGRAM) {
		return;
	}
	if (UNEXPECTED(gasync_socket_queued(socket) >= manager->send_limit)) {
		zend_throw_exception_ex(spl_ce_OverflowException, 0,
			"The socket's send queue has reached its limit of %zu bytes: use waitForDrain()", manager->send_limit);
		RETURN_THROWS();
	}

	size_t added = ZSTR_LEN(data);
	if (socket->kind == GASYNC_SOCKET_DATAGRAM) {
		if (!(added = gasync_datagrams_add(socket, data, peer))) {
			gasync_throw_argument(3, "must be \"host:port\"");
		}
	} else {
		gasync_connection_send(&socket->connection, data);
	}
	gasync_socket_note_send(socket, added);
}

ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, read)
{
	zval *resource;
	bool clear = true;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_RESOURCE(resource)
		Z_PARAM_OPTIONAL
		Z_PARAM_BOOL(clear)
	ZEND_PARSE_PARAMETERS_END();

	gasync_socket *socket = gasync_socket_find(GASYNC_THIS_MANAGER, resource);
	if (socket && socket->connection.inbox.data) {
		RETURN_STR(clear ? gasync_socket_take(socket) : zend_string_copy(socket->connection.inbox.data));
	}
}

/* Parses a method's one argument. Gives NULL for a socket that the manager does not have, or after throwing. */
static gasync_socket *gasync_socket_parameter(zend_execute_data *execute_data)
{
	zval *resource;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "r", &resource) == FAILURE) {
		return NULL;
	}
	return GASYNC_G(loop).closed || gasync_loop_usable() ? gasync_socket_find(GASYNC_THIS_MANAGER, resource) : NULL;
}

ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, close)
{
	gasync_socket *socket = gasync_socket_parameter(execute_data);

	if (socket) {
		gasync_socket_close(socket);
	}
}

ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, delSocket)
{
	gasync_socket *socket = gasync_socket_parameter(execute_data);

	if (socket) {
		gasync_socket_remove(socket, GASYNC_REMOVE_CLOSE);
	}
}

ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, getQueuedBytes)
{
	gasync_socket *socket = gasync_socket_parameter(execute_data);

	RETURN_LONG(socket ? (zend_long) gasync_socket_queued(socket) : 0);
}

ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, waitForDrain)
{
	static const gasync_wait_kind kind = {.name = "a socket's send queue to drain"};
	zval *resource;
	zend_long bytes = 0;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_RESOURCE(resource)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG(bytes)
	ZEND_PARSE_PARAMETERS_END();

	if (bytes < 0) {
		gasync_throw_argument(2, "must not be negative");
		RETURN_THROWS();
	}
	if (!gasync_loop_usable() || !gasync_checkpoint()) {
		RETURN_THROWS();
	}

	gasync_socket *socket = gasync_socket_find(GASYNC_THIS_MANAGER, resource);
	gasync_wait_state state = socket && !socket->connection.failed ? GASYNC_WAIT_DONE : GASYNC_WAIT_CLOSED;
	if (state == GASYNC_WAIT_DONE && gasync_socket_queued(socket) > (size_t) bytes) {
		gasync_wait *wait = gasync_wait_begin(&kind);

		if (!wait) {
			RETURN_THROWS();
		}
		wait->length = (size_t) bytes;
		gasync_line_join(&socket->drain_waiters, wait);
		state = gasync_await(wait, NULL);
	}
	if (state == GASYNC_WAIT_CLOSED) {
		gasync_throw_runtime("The socket has failed or been removed, and its send queue with it");
	}
}

ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, setSocketLimits)
{
	gasync_manager *manager = GASYNC_THIS_MANAGER;
	zend_long send = 0, receive = 0;
	double seconds = 0;
	bool keep_send = true, keep_receive = true, keep_timeout = true;

	ZEND_PARSE_PARAMETERS_START(0, 3)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG_OR_NULL(send, keep_send)
		Z_PARAM_LONG_OR_NULL(receive, keep_receive)
		Z_PARAM_DOUBLE_OR_NULL(seconds, keep_timeout)
	ZEND_PARSE_PARAMETERS_END();

	if ((!keep_send && send < 1) || (!keep_receive && receive < 1)) {
		gasync_throw_argument(!keep_send && send < 1 ? 1 : 2, "must be at least 1");
		RETURN_THROWS();
	}
	if (keep_timeout || gasync_seconds_argument(3, seconds, &manager->close_timeout)) {
		manager->send_limit = keep_send ? manager->send_limit : (size_t) send;
		manager->receive_limit = keep_receive ? manager->receive_limit : (size_t) receive;
		gasync_drop_interrupted_work();
		gasync_manager_apply_limits(manager);
	}
}

ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, end)
{
	ZEND_PARSE_PARAMETERS_NONE();

	if (GASYNC_G(loop).closed || gasync_loop_usable()) {
		gasync_manager_end(GASYNC_THIS_MANAGER);
	}
}

ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, dellAllSockets)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_manager_remove_all(GASYNC_THIS_MANAGER, GASYNC_REMOVE_CLOSE);
}

ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, fork)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_manager_remove_all(GASYNC_THIS_MANAGER, GASYNC_REMOVE_INHERITED);
	GASYNC_THIS_MANAGER->ended = false;
}

static void gasync_set_callback(INTERNAL_FUNCTION_PARAMETERS, gasync_event event)
{
	gasync_callable callback;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		GASYNC_PARAM_CALLABLE_OR_NULL(callback)
	ZEND_PARSE_PARAMETERS_END();

	gasync_manager_set_handler(GASYNC_THIS_MANAGER, event, gasync_closure(&callback));
}

#define GASYNC_CALLBACK_SETTER(name, event) \
 ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, name) \
 { \
  gasync_set_callback(INTERNAL_FUNCTION_PARAM_PASSTHRU, event); \
 }

GASYNC_CALLBACK_SETTER(setOnAcceptCallback, GASYNC_EVENT_ACCEPT)
GASYNC_CALLBACK_SETTER(setOnConnectCallback, GASYNC_EVENT_CONNECT)
GASYNC_CALLBACK_SETTER(setOnReceiveCallback, GASYNC_EVENT_RECEIVE)
GASYNC_CALLBACK_SETTER(setOnErrorCallback, GASYNC_EVENT_ERROR)
GASYNC_CALLBACK_SETTER(setOnDisconnectCallback, GASYNC_EVENT_DISCONNECT)
GASYNC_CALLBACK_SETTER(setOnIdleCallback, GASYNC_EVENT_IDLE)
