/* A manager as a whole: its handlers, its idle event, and what the loop does with all managers. */

#include "src/net/socket.h"

void gasync_manager_call(gasync_manager *manager, zend_object *handler, gasync_event event, uint32_t argc, zval *argv)
{
	if (!handler) {
		return;
	}
	if (EXPECTED(handler->ce == zend_ce_closure)) {
		gasync_call(handler, NULL, argc, argv);
		return;
	}
	GC_ADDREF(handler);
	manager->relay->event(handler, manager, event, argc, argv);
	OBJ_RELEASE(handler);
}

static void gasync_manager_run_idle(zend_object *handler, zval *manager, zval *result)
{
	gasync_manager_call(gasync_manager_from_obj(Z_OBJ_P(manager)), handler, GASYNC_EVENT_IDLE, 1, manager);
}

/* Without an idle handler, the timer only keeps the loop alive. */
static void gasync_manager_arm(gasync_manager *manager)
{
	gasync_timer_arm(&manager->idle_timer,
		gasync_now() + (manager->handlers[GASYNC_EVENT_IDLE] ? manager->idle_period : GASYNC_MAX_DURATION));
}

void gasync_manager_tick(gasync_timer *timer, uint64_t now)
{
	gasync_manager *manager = GASYNC_CONTAINER(timer, gasync_manager, idle_timer);
	zend_object *handler = manager->handlers[GASYNC_EVENT_IDLE];
	zval argument;

	gasync_manager_arm(manager);
	if (handler) {
		ZVAL_OBJ(&argument, &manager->std);
		GC_ADDREF(handler);
		gasync_task_spawn_native(gasync_manager_run_idle, handler, 1, &argument);
	}
}

void gasync_manager_set_handler(gasync_manager *manager, gasync_event event, zend_object *handler)
{
	zend_object *old = manager->handlers[event];

	manager->handlers[event] = handler;
	if (event == GASYNC_EVENT_IDLE && manager->ticking && !old != !handler) {
		gasync_manager_arm(manager);
	}
	gasync_replace_object(&old, NULL);
}

void gasync_manager_update(gasync_manager *manager)
{
	bool has_sockets = zend_hash_num_elements(&manager->sockets) != 0;

	if (manager->ticking != (manager->served != 0)) {
		manager->ticking = !manager->ticking;
		if (manager->ticking) {
			gasync_manager_arm(manager);
		} else {
			gasync_timer_disarm(&manager->idle_timer);
		}
	}
	if (has_sockets && !gasync_linked(&manager->link)) {
		gasync_list_append(&GASYNC_G(net).managers, &manager->link);
		GC_ADDREF(&manager->std);
		gasync_gc_pin(&manager->std);
	} else if (!has_sockets && gasync_linked(&manager->link)) {
		gasync_unlink(&manager->link);
		gasync_gc_unpin(&manager->std);
		GC_DELREF(&manager->std);
	}
}

void gasync_manager_sockets(gasync_manager *manager, zval *result)
{
	gasync_socket *socket;

	array_init_size(result, zend_hash_num_elements(&manager->sockets));
	ZEND_HASH_FOREACH_PTR (&manager->sockets, socket) {
		Z_ADDREF(socket->resource);
		zend_hash_index_add_new(Z_ARRVAL_P(result), Z_RES_HANDLE(socket->resource), &socket->resource);
	}
	ZEND_HASH_FOREACH_END();
}

typedef void (*gasync_socket_action)(gasync_socket *socket, void *context);

/* Over a snapshot, since the action may add and remove sockets. */
static void gasync_manager_each(gasync_manager *manager, gasync_socket_action act, void *context)
{
	zval sockets, *resource;

	GC_ADDREF(&manager->std);
	gasync_manager_sockets(manager, &sockets);
	ZEND_HASH_FOREACH_VAL (Z_ARRVAL(sockets), resource) {
		gasync_socket *socket = gasync_socket_find(manager, resource);

		if (socket) {
			act(socket, context);
		}
	}
	ZEND_HASH_FOREACH_END();
	zval_ptr_dtor(&sockets);
	OBJ_RELEASE(&manager->std);
}

static void gasync_managers_each(gasync_socket_action act, void *context)
{
	zval managers, *manager;

	array_init(&managers);
	GASYNC_LIST_FOREACH (link, &GASYNC_G(net).managers) {
		zend_object *object = &GASYNC_CONTAINER(link, gasync_manager, link)->std;

		GC_ADDREF(object);
		add_next_index_object(&managers, object);
	}
	ZEND_HASH_FOREACH_VAL (Z_ARRVAL(managers), manager) {
		gasync_manager_each(gasync_manager_from_obj(Z_OBJ_P(manager)), act, context);
	}
	ZEND_HASH_FOREACH_END();
	zval_ptr_dtor(&managers);
}

static void gasync_close_one(gasync_socket *socket, void *unused)
{
	gasync_socket_close(socket);
}

void gasync_manager_end(gasync_manager *manager)
{
	manager->ended = true;
	gasync_manager_each(manager, gasync_close_one, NULL);
}

static void gasync_update_one(gasync_socket *socket, void *unused)
{
	socket->close_by = socket->greeted_by = 0;
	gasync_socket_update(socket);
}

void gasync_manager_apply_limits(gasync_manager *manager)
{
	gasync_manager_each(manager, gasync_update_one, NULL);
}

static void gasync_remove_one(gasync_socket *socket, void *how)
{
	gasync_socket_remove(socket, *(gasync_removal *) how);
}

void gasync_manager_remove_all(gasync_manager *manager, gasync_removal how)
{
	gasync_manager_each(manager, gasync_remove_one, &how);
}

static void gasync_flush_one(gasync_socket *socket, void *unused)
{
	gasync_connection *connection = &socket->connection;
	int timeout = socket->channel ? -1 : (int) MIN(socket->manager->close_timeout / 1000000, INT_MAX);

	/* The peer may itself be blocked in a write to us. */
	if (socket->channel && gasync_socket_fd(socket) >= 0) {
		shutdown(gasync_socket_fd(socket), SHUT_RD);
	}
	connection->pins++;
	while (socket->manager && !connection->connecting && gasync_socket_queued(socket) && !EG(exception)) {
		size_t before = gasync_socket_queued(socket);
		int ready = php_pollfd_for_ms(gasync_socket_fd(socket), POLLOUT, gasync_socket_fd(socket) < 0 ? 0 : timeout);

		if (ready < 0 && errno == EINTR) {
			continue;
		}
		gasync_connection_serve(connection, GASYNC_WRITE);
		if (socket->manager && gasync_socket_queued(socket) == before) {
			break;
		}
	}
	gasync_connection_unpin(connection);
}

void gasync_managers_flush(void)
{
	gasync_managers_each(gasync_flush_one, NULL);
}

static void gasync_close_inherited_one(gasync_socket *socket, void *kept)
{
	gasync_removal how = GASYNC_REMOVE_INHERITED;
	zval *value;

	ZEND_HASH_FOREACH_VAL ((HashTable *) kept, value) {
		if (Z_TYPE_P(value) == IS_RESOURCE && Z_RES_P(value) == Z_RES(socket->resource)) {
			how = GASYNC_REMOVE_KEEP_OPEN;
		}
	}
	ZEND_HASH_FOREACH_END();
	gasync_socket_remove(socket, how);
}

void gasync_managers_close_inherited(HashTable *kept)
{
	gasync_managers_each(gasync_close_inherited_one, kept);
}

static void gasync_detach_one(gasync_socket *socket, void *unused)
{
	gasync_socket_detach(socket);
	gasync_manager_update(socket->manager);
}

/* After init() a manager has no sockets. After fork() it has them still, unread, until its own fork() closes them. */
void gasync_managers_reset(gasync_reset reason)
{
	gasync_removal how = GASYNC_REMOVE_KEEP_OPEN;

	gasync_managers_each(reason == GASYNC_RESET_DROP ? gasync_detach_one : gasync_remove_one, &how);
}
