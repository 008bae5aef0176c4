/* GForkManager. Its children's channels are the sockets of a GSocketManager of its own. */

#ifndef GASYNC_FORK_MANAGER_H
#define GASYNC_FORK_MANAGER_H

#include "src/net/manager.h"
#include "src/process/classes.h"
#include "src/process/process.h"

typedef struct gasync_fork_manager {
	gasync_link link; /* While it has work, the loop holds one reference. */
	gasync_manager *sockets; /* Owned, for that time. */
	gasync_job filler; /* Forks queued jobs. */
	zend_array *queue; /* A class entry and its arguments for each job, under consecutive keys. */
	zend_ulong queue_head;
	HashTable children; /* By the id of their socket, until their exit event. */
	HashTable unreaped; /* By pid. */
	HashTable handlers;
	zend_long limit; /* 0 until it is constructed. */
	zend_long idle_period;
	uint32_t handling; /* Unfinished handlers, which may add jobs. */
	unsigned forks;
	bool started;
	bool has_forked;
	bool waited;
	bool finished;
	bool aborted;
	zend_object std;
} gasync_fork_manager;

typedef struct gasync_child {
	gasync_process process;
	gasync_fork_manager *manager;
	zval socket;
	gasync_report *report;
	bool connected;
} gasync_child;

static inline gasync_fork_manager *gasync_fork_manager_from_obj(zend_object *object)
{
	return GASYNC_CONTAINER(object, gasync_fork_manager, std);
}

/* Call after any change. It may release the loop's reference. */
void gasync_fork_manager_update(gasync_fork_manager *manager);

/* Call after the handlers have changed. */
void gasync_fork_manager_set_idle(gasync_fork_manager *manager);

/* Forks queued jobs while there is room. The caller holds the manager. The second is the same, as a job. */
void gasync_fork_manager_fill(gasync_fork_manager *manager);
void gasync_fork_manager_filler(gasync_job *job);

/* In a forked child there is nothing to signal or reap, and closing its copies of the sockets does no harm. */
void gasync_fork_manager_abort(gasync_fork_manager *manager);

/* Pid => socket, for the children that are connected. */
void gasync_fork_manager_map(gasync_fork_manager *manager, zval *map);

/* Takes over the arguments, and tells whether there was a handler. The caller holds the manager. */
bool gasync_fork_manager_raise(
	gasync_fork_manager *manager, const char *type, size_t length, zend_array *arguments, bool directly);

/* The pid, or null without a child; then copies of up to two values. */
zend_array *gasync_event_arguments(const gasync_child *child, zval *second, zval *third);

/* Whether a handler could suspend here. A Fiber that only runs the loop does not count. */
bool gasync_in_fiber(void);

#endif
