/* A socket's events, each of which is a task. */

#include "src/net/listener.h"
#include "src/net/socket.h"

/* The arguments of an event's task. The handler's own begin with the socket. */
enum {
	GASYNC_ARG_MANAGER,
	GASYNC_ARG_DETAILS,
	GASYNC_ARG_SOCKET,
};

#define GASYNC_DETAILS(event, argc, bytes) ((zend_long) (event) | (zend_long) (argc) << 4 | (zend_long) (bytes) << 8)

static void gasync_socket_handler_begun(gasync_socket *socket, gasync_event event, size_t bytes)
{
	if (event == GASYNC_EVENT_RECEIVE) {
		socket->receivers++;
		socket->announced += bytes;
	} else if (event == GASYNC_EVENT_ACCEPT || event == GASYNC_EVENT_CONNECT) {
		socket->greeters++;
	}
}

/* The counts start afresh if the socket has left the manager and come back meanwhile. */
static void gasync_socket_handler_ended(gasync_socket *socket, gasync_event event, size_t bytes)
{
	if (event == GASYNC_EVENT_RECEIVE) {
		socket->receivers -= socket->receivers != 0;
		socket->announced -= MIN(bytes, socket->announced);
	} else if (event == GASYNC_EVENT_ACCEPT || event == GASYNC_EVENT_CONNECT) {
		socket->greeters -= socket->greeters != 0;
	}
}

static void gasync_socket_disconnected(gasync_socket *socket)
{
	if (socket->kept && !socket->connection.failed) {
		socket->state = GASYNC_SOCKET_SPENT;
		socket->manager->served -= socket->served;
		socket->served = false;
		gasync_manager_update(socket->manager);
	} else {
		gasync_socket_remove(socket, GASYNC_REMOVE_GRACEFUL);
	}
}

/* The handler may remove the socket, so it is found by its resource before and after. */
static void gasync_socket_run_event(zend_object *handler, zval *arguments, zval *result)
{
	gasync_manager *manager = gasync_manager_from_obj(Z_OBJ(arguments[GASYNC_ARG_MANAGER]));
	zval *resource = &arguments[GASYNC_ARG_SOCKET];
	zend_long details = Z_LVAL(arguments[GASYNC_ARG_DETAILS]);
	gasync_event event = details & 0xf;
	uint32_t epoch = GASYNC_G(loop).epoch;

	if (EXPECTED(Z_RES_TYPE_P(resource) >= 0 && gasync_socket_find(manager, resource))) {
		gasync_manager_call(manager, event == GASYNC_EVENT_DISCONNECT ? manager->handlers[event] : handler, event,
			details >> 4 & 0xf, resource);
	}

	gasync_socket *socket = epoch == GASYNC_G(loop).epoch ? gasync_socket_find(manager, resource) : NULL;
	if (socket && UNEXPECTED(Z_RES_TYPE_P(resource) < 0)) {
		/* Nothing else tells of fclose() on a stream that cannot be polled and is no longer read. */
		gasync_socket_remove(socket, GASYNC_REMOVE_KEEP_OPEN);
	} else if (socket && event == GASYNC_EVENT_DISCONNECT) {
		/* A wrapper's or filter's code does not run while an exception is pending. */
		zend_object *exception = EG(exception) ? gasync_exception_take() : NULL;

		gasync_socket_disconnected(socket);
		gasync_exception_resume(exception);
	} else if (socket) {
		gasync_socket_handler_ended(socket, event, (size_t) details >> 8);
		gasync_socket_update(socket);
	}
}

bool gasync_socket_raise(gasync_socket *socket, gasync_event event, uint32_t argc, zval *argv, size_t bytes)
{
	gasync_manager *manager = socket->manager;
	zend_object *handler = event == GASYNC_EVENT_DISCONNECT ? &manager->std : manager->handlers[event];
	zval arguments[GASYNC_ARG_SOCKET + 3];

	if (!handler) {
		return false;
	}
	ZVAL_OBJ(&arguments[GASYNC_ARG_MANAGER], &manager->std);
	ZVAL_LONG(&arguments[GASYNC_ARG_DETAILS], GASYNC_DETAILS(event, 1 + argc, bytes));
	ZVAL_COPY_VALUE(&arguments[GASYNC_ARG_SOCKET], &socket->resource);
	for (uint32_t i = 0; i < argc; i++) {
		ZVAL_COPY_VALUE(&arguments[GASYNC_ARG_SOCKET + 1 + i], &argv[i]);
	}

	GC_ADDREF(handler);
	if (EXPECTED(gasync_task_spawn_native(gasync_socket_run_event, handler, GASYNC_ARG_SOCKET + 1 + argc, arguments))) {
		gasync_socket_handler_begun(socket, event, bytes);
	} else if (event == GASYNC_EVENT_DISCONNECT) {
		/* There was no memory for the task. Try again later. */
		socket->state = GASYNC_SOCKET_CLOSING;
		socket->resume_at = gasync_now() + GASYNC_ACCEPT_BACKOFF;
	}
	return true;
}

void gasync_socket_report(gasync_socket *socket, zend_object *error)
{
	zval argument;

	ZVAL_OBJ(&argument, error);
	if (gasync_socket_raise(socket, GASYNC_EVENT_ERROR, 1, &argument, 0)) {
		OBJ_RELEASE(error);
	} else {
		gasync_defer_exception(error);
	}
}
