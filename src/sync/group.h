/* A group owns tasks or coroutines: it cancels them together, and does not end before they have. */

#ifndef GASYNC_GROUP_H
#define GASYNC_GROUP_H

#include "src/task/await.h"

typedef enum gasync_group_mode {
	GASYNC_GROUP_JOIN, /* Results are not kept. */
	GASYNC_GROUP_ALL,
	GASYNC_GROUP_ANY,
	GASYNC_GROUP_RACE,
} gasync_group_mode;

typedef struct gasync_group {
	gasync_scope scope; /* Around the owner's own code, if the owner is a task. */
	gasync_link members;
	gasync_link cancelled_members;
	gasync_link cancelling;
	gasync_link waiters; /* The owner, woken when no more than wake_at members are running. */
	uint32_t running;
	uint32_t wake_at;
	gasync_group_mode mode;
	bool open;
	bool cancelled;
	bool incomplete; /* The body or a member ended by cancellation. */
	gasync_activity activity;
	zval result;
	zval failures;
	zval tolerated; /* The failures of any(), while another job may still succeed. */
	zend_object std;
} gasync_group;

/* Cancellation goes to the members, so waiting for them is not interrupted. */
extern const gasync_wait_kind gasync_wait_group;

gasync_group *gasync_group_new(gasync_group_mode mode);

/* Makes the future a member. In GASYNC_GROUP_ALL its result goes under the key, an integer or a string. */
void gasync_group_adopt(gasync_group *group, gasync_future *future, zval *key);

/* Spawns a member, as gasync_task_spawn() does. */
gasync_task *gasync_group_spawn(gasync_group *group, zend_object *job, uint32_t argc, zval *argv, zval *key);

/* Neither runs PHP code. The second takes over the exception. */
void gasync_group_cancel(gasync_group *group);
void gasync_group_fail(gasync_group *group, zend_object *exception);

/* Cancels the members, and lets go of them without waiting. */
void gasync_group_abandon(gasync_group *group);

/* When no member is running: gives the result, or throws. */
void gasync_group_conclude(gasync_group *group, bool owner_cancelled, zval *result);

/* For an owner that is a task or top-level code. Gives NULL after throwing. */
gasync_group *gasync_group_open(gasync_group_mode mode);

/* Waits, cancellably, until fewer than limit members are running. */
bool gasync_group_wait_for_room(gasync_group *group, uint32_t limit);

/* Takes a pending exception as the body's, waits for the members, concludes, and releases the group. */
void gasync_group_close(gasync_group *group, zval *result);

/* Calls the native in a task's own Fiber: the running one, or else a new one that the caller owns and waits for.
 * A shielded one is not cancelled with its owner. Takes over the job's reference. */
void gasync_run_in_task(gasync_native native, zend_object *job, uint32_t argc, zval *argv, bool shielded, zval *result);

/* Reads an iterable of jobs into an array of Closures, futures and whatever else the filter (or NULL) accepts.
 * With keep_keys, a repeated key throws. Gives NULL after throwing. */
zend_array *gasync_jobs_collect(zval *jobs, bool keep_keys, bool (*also)(const zval *job));

/* Adds a member for a Closure or a future. */
bool gasync_group_start_job(gasync_group *group, zval *job, zval *key);

#endif
