/* A task: a job, the Fiber it runs in, its one wait, and its stack of cancellation scopes. */

#ifndef GASYNC_TASK_H
#define GASYNC_TASK_H

#include "src/task/errors.h"
#include "src/task/future.h"

typedef struct gasync_task gasync_task;
typedef struct gasync_scope gasync_scope;

/* Scopes live on the heap, never on a C stack: a fatal error must leave nothing dangling. */
struct gasync_scope {
	gasync_task *task; /* NULL unless the scope is on a task's stack of scopes. */
	gasync_scope *outer;
	gasync_scope *inner;
	/* Called once, when the scope becomes cancelled. Runs no PHP code. May be NULL. */
	void (*on_cancel)(gasync_scope *scope);
	bool cancelled; /* Itself or from outside. */
	bool shield;
};

/* A real Fiber object, which knows its task. */
typedef struct gasync_fiber {
	zend_fiber base;
	gasync_task *task; /* NULL once the task has ended or been dropped. */
} gasync_fiber;

/* Runs in place of a plain call of the job, and gets the job and its arguments. */
typedef void (*gasync_native)(zend_object *job, zval *arguments, zval *result);

struct gasync_task {
	gasync_wait wait; /* Its job also starts the task. */
	gasync_fiber *fiber; /* Owned, from the start to the end. */
	const char *parked_at; /* Only for prefetching, as is the next. */
	const zend_execute_data *parked_frame;
	gasync_scope *scope; /* The innermost. */
	struct gasync_engine_state *outer_state;
	int output_base;
	/* Depth of callback code that runs on this task's stack and yet counts as outside any task. */
	uint32_t masked;
	uint32_t autoloads;
	uint32_t argc;
	zval error_handler; /* The last one that the engine called in this task. */
	zend_execute_data *error_frame;
	gasync_scope root;
	gasync_link live; /* While it is linked, the scheduler holds one reference to the task. */
	zend_object *job;
	gasync_native native;
	zval *argv;
	HashTable *named;
	zend_array *locals;
	zend_string *file; /* Where it was spawned. */
	uint32_t line;
	bool announce; /* Made by GAsync::spawn(), so a warning names it if it never ends. */
	gasync_future future;
};

extern zend_class_entry *gasync_ce_task;
extern zend_object_handlers gasync_fiber_handlers;

void gasync_task_minit(void);
void gasync_task_mshutdown(void);
void gasync_task_rinit(void);

/* Queues a task, which takes over the job's reference and copies the arguments.
 * The caller gets no reference of its own. Gives NULL after throwing. */
gasync_task *gasync_task_spawn(zend_object *job, uint32_t argc, zval *argv, HashTable *named);

/* Parses (callable $job, mixed ...$args), spawns, and returns the Task. */
gasync_task *gasync_task_spawn_method(INTERNAL_FUNCTION_PARAMETERS);

/* Releases the job and its arguments, which can run destructors. */
void gasync_task_release_job(gasync_task *task);

/* The task stops counting as work. The scheduler's reference passes to the caller. */
void gasync_task_retire(gasync_task *task);

/* Ends a task that has not started. */
void gasync_task_dispose(gasync_task *task);

/* Ends the tasks that were cancelled before they started, which otherwise stay queued until their turn. */
void gasync_tasks_sweep(void);

/* For a call that looks at existing work without adding any. After a fatal error, that work is dropped first. */
static zend_always_inline void gasync_drop_interrupted_work(void)
{
	if (UNEXPECTED(CG(unclean_shutdown)) && !GASYNC_G(loop).closed) {
		gasync_loop_recover();
	}
}

/* The Fiber that resumed this one, or NULL. */
static inline zend_fiber *gasync_fiber_resumer(const zend_fiber *fiber)
{
	return fiber->caller && fiber->caller->kind == zend_ce_fiber ? zend_fiber_from_context(fiber->caller) : NULL;
}

static zend_always_inline zend_execute_data *gasync_user_frame(zend_execute_data *frame)
{
	while (frame && (!frame->func || !ZEND_USER_CODE(frame->func->type))) {
		frame = frame->prev_execute_data;
	}
	return frame;
}

/* The task whose stack we are on, perhaps inside Fibers that it resumed. */
gasync_task *gasync_task_enclosing(void);

/* The task whose own Fiber is running, or NULL. */
static zend_always_inline gasync_task *gasync_task_direct(void)
{
	zend_fiber *fiber = EG(active_fiber);

	if (EXPECTED(fiber && fiber->std.handlers == &gasync_fiber_handlers)) {
		gasync_task *task = ((gasync_fiber *) fiber)->task;

		return task && !task->masked ? task : NULL;
	}
	return NULL;
}

/* The task that a wait would park, or NULL. */
static zend_always_inline gasync_task *gasync_task_current(void)
{
	gasync_task *task = gasync_task_direct();

	if (EXPECTED(task)) {
		return task;
	}
	task = gasync_task_enclosing();
	return task && !task->masked ? task : NULL;
}

/* Counts a mask in or out for the running Fiber, which is not a task's. */
void gasync_fiber_mask(int change);

/* Between these two, code counts as outside any task. It can neither wait nor suspend the running Fiber, which would
 * leave the mask on the code that resumed it. */
static inline uint32_t *gasync_mask_begin(void)
{
	gasync_task *task = gasync_task_enclosing();
	uint32_t *depth = task ? &task->masked : &GASYNC_G(tasks).masked;

	if (UNEXPECTED(EG(active_fiber) != (task ? &task->fiber->base : NULL))) {
		gasync_fiber_mask(1);
	}
	++*depth;
	return depth;
}

static inline void gasync_mask_end(uint32_t *depth)
{
	/* GAsync::fork() may have reset it. */
	*depth -= *depth != 0;
	if (UNEXPECTED(zend_hash_num_elements(&GASYNC_G(tasks).fiber_masks)) && EG(active_fiber)) {
		gasync_fiber_mask(-1);
	}
}

/* The scope is zeroed but for shield and on_cancel. */
void gasync_scope_enter(gasync_task *task, gasync_scope *scope);
void gasync_scope_leave(gasync_scope *scope);

/* Cancels the scope and the unshielded ones inside it, and interrupts the task's wait. Runs no PHP code. */
void gasync_scope_cancel(gasync_scope *scope);

#endif
