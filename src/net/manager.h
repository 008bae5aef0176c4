/* GSocketManager, and what the worker processes need of it. */

#ifndef GASYNC_MANAGER_H
#define GASYNC_MANAGER_H

#include "src/net/connection.h"
#include "src/task/task.h"

/* As gasync_task_spawn(), for a task that runs the native. Tells whether it was queued. */
static inline bool gasync_task_spawn_native(gasync_native native, zend_object *job, uint32_t argc, zval *argv)
{
	gasync_task *task = gasync_task_spawn(job, argc, argv, NULL);

	if (task) {
		task->native = native;
	}
	return task != NULL;
}

typedef enum gasync_event {
	GASYNC_EVENT_ACCEPT,
	GASYNC_EVENT_CONNECT,
	GASYNC_EVENT_RECEIVE,
	GASYNC_EVENT_ERROR,
	GASYNC_EVENT_DISCONNECT,
	GASYNC_EVENT_IDLE,
	GASYNC_EVENT_COUNT,
} gasync_event;

typedef struct gasync_manager gasync_manager;

/* For a manager whose events go to C code. */
typedef struct gasync_relay {
	/* Called in the event's task, in place of a handler that is not a Closure. */
	void (*event)(zend_object *target, gasync_manager *manager, gasync_event event, uint32_t argc, zval *argv);
	/* A socket has left the manager, with or without events. May be NULL. */
	void (*removed)(zend_object *target, zend_ulong id);
} gasync_relay;

struct gasync_manager {
	HashTable sockets; /* By resource id, in order of adoption. */
	gasync_link link;
	/* While it has sockets, the loop holds one reference. The idle timer keeps the loop alive for those it serves. */
	uint32_t served;
	gasync_timer idle_timer;
	uint64_t idle_period;
	zend_object *handlers[GASYNC_EVENT_COUNT];
	const gasync_relay *relay;
	size_t send_limit;
	size_t receive_limit;
	uint64_t close_timeout;
	bool ticking;
	bool constructed;
	bool ended;
	zend_object std;
};

static inline gasync_manager *gasync_manager_from_obj(zend_object *object)
{
	return GASYNC_CONTAINER(object, gasync_manager, std);
}

extern zend_class_entry *gasync_ce_manager;

void gasync_manager_minit(void);
void gasync_manager_tick(gasync_timer *timer, uint64_t now);

/* The period is in milliseconds; one below 1 means a second. */
gasync_manager *gasync_manager_new(zend_long idle_period);

/* Takes over the handler: a Closure, the relay's target, or NULL. */
void gasync_manager_set_handler(gasync_manager *manager, gasync_event event, zend_object *handler);

/* Calls a handler, which may be NULL. */
void gasync_manager_call(gasync_manager *manager, zend_object *handler, gasync_event event, uint32_t argc, zval *argv);

/* Resource id => socket. */
void gasync_manager_sockets(gasync_manager *manager, zval *result);

/* Call after the sockets, or those served, have changed. The caller holds a reference. */
void gasync_manager_update(gasync_manager *manager);

void gasync_manager_end(gasync_manager *manager);

/* Call after changing a limit. Close deadlines start again. */
void gasync_manager_apply_limits(gasync_manager *manager);

typedef enum gasync_removal {
	GASYNC_REMOVE_CLOSE,
	GASYNC_REMOVE_GRACEFUL, /* What the kernel still holds gets through. */
	GASYNC_REMOVE_INHERITED, /* Closes a child's copy, and sends nothing on the parent's connection. */
	GASYNC_REMOVE_KEEP_OPEN,
} gasync_removal;

void gasync_manager_remove_all(gasync_manager *manager, gasync_removal how);

/* Blocks until everything queued has been sent, or cannot be. For a process that is about to end. */
void gasync_managers_flush(void);

/* For a worker: closes the sockets of every manager, but for the resources in the array. */
void gasync_managers_close_inherited(HashTable *kept);

void gasync_managers_reset(gasync_reset reason);

#endif
