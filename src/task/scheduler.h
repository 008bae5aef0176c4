/* Starts, parks and resumes the Fibers of tasks. */

#ifndef GASYNC_SCHEDULER_H
#define GASYNC_SCHEDULER_H

#include "src/task/engine_state.h"
#include "src/task/worker.h"

#define GASYNC_PREFETCH_MIN_TASKS 32

extern const gasync_job_ops gasync_task_job_ops;

void gasync_scheduler_minit(void);
void gasync_scheduler_mshutdown(void);

/* Makes a suspended task's Fiber unwind, as the engine does with a Fiber that is destroyed. */
void gasync_task_unwind(gasync_task *task);

/* Gives a new task a Fiber on that worker or, with NULL, on an idle one. False leaves the task to the loop. */
bool gasync_task_bind_idle(gasync_task *task, gasync_worker *worker);

/* For a task that parks inside Fibers that it resumed, and again when it wakes. At the end of the script the engine
 * would unwind them on their own, although the task is inside them. Also keeps right the frames that reflection reads.
 */
void gasync_nested_fibers_protect(zend_fiber *outermost, bool protect);

/* The rest is inline because the processor mispredicts every return that follows a switch. */

static zend_always_inline gasync_task *gasync_task_from_job(gasync_job *job)
{
	return GASYNC_CONTAINER(job, gasync_task, wait.job);
}

/* Gives the context to switch to. The task will return to the caller, whose frame its backtraces end in. */
static zend_always_inline zend_fiber_context *gasync_task_dispatch(
	gasync_task *task, zend_fiber_context *caller, zend_execute_data *frame)
{
	zend_fiber *fiber = &task->fiber->base;

	fiber->caller = caller;
	if (EXPECTED(fiber->stack_bottom)) {
		fiber->stack_bottom->prev_execute_data = frame;
	} else {
		fiber->execute_data = frame;
	}
	GASYNC_G(tasks).dispatched = task;
	return fiber->previous;
}

static zend_always_inline void gasync_prefetch(const void *start, int lines)
{
#pragma GCC unroll 32
	for (int i = 0; i < lines; i++) {
		__builtin_prefetch((const char *) start + (ptrdiff_t) i * 64, 1);
	}
}

/* Thousands of tasks do not fit in the cache. While one runs, fetch the stack of the next, and the head of the one
 * after that. */
static zend_always_inline void gasync_prefetch_next(void)
{
	gasync_link *pass = &GASYNC_G(loop).pass;
	gasync_job *job = GASYNC_CONTAINER(pass->next, gasync_job, link);

	if (GASYNC_G(tasks).count < GASYNC_PREFETCH_MIN_TASKS || gasync_list_empty(pass)
		|| job->ops != &gasync_task_job_ops) {
		return;
	}

	const gasync_task *task = gasync_task_from_job(job);
	gasync_prefetch(job->link.next, 3);
	if (task->fiber) {
		gasync_prefetch(task->fiber, 6);
		gasync_prefetch(task->parked_at - 256, 10);
		gasync_prefetch(task->parked_frame, 3);
	} else {
		/* A worker lies between its VM stack and the frames of its task. */
		gasync_prefetch((const char *) GASYNC_G(workers).idle.next - 768, 20);
	}
}

/* Takes from the queue the task that the loop would run next, if the one that is leaving may switch straight to it.
 * A new task gets the given worker, or else an idle one. */
static zend_always_inline gasync_task *gasync_task_successor(const gasync_task *leaving, gasync_worker *worker)
{
	gasync_tasks_state *tasks = &GASYNC_G(tasks);

	if (UNEXPECTED(tasks->dispatched != leaving)) {
		return NULL;
	}

	gasync_job *job = UNEXPECTED(tasks->observed) ? NULL : gasync_loop_peek();
	if (!job || job->ops != &gasync_task_job_ops) {
		return NULL;
	}

	gasync_task *task = gasync_task_from_job(job);
	if (UNEXPECTED(!task->fiber) && !gasync_task_bind_idle(task, worker)) {
		return NULL;
	}
	gasync_unlink(&job->link);
	gasync_prefetch_next();
	return task;
}

/* Suspends the current task, and gives true when its wait has woken it.
 * False means that outside code resumed its Fiber, and the transfer holds what that code passed. */
static zend_always_inline bool gasync_task_park(gasync_task *task, zend_fiber_transfer *transfer)
{
	zend_fiber *fiber = &task->fiber->base;
	gasync_task *next = gasync_task_successor(task, NULL);

	if (next == task) {
		return true;
	}

	gasync_engine_state *state = gasync_engine_leave(task);
	bool nested = EG(active_fiber) != fiber;
	if (UNEXPECTED(nested)) {
		gasync_nested_fibers_protect(fiber, true);
	}

	transfer->context = fiber->caller;
	transfer->flags = 0;
	ZVAL_NULL(&transfer->value);
	if (next) {
		transfer->context = gasync_task_dispatch(next, fiber->caller, fiber->stack_bottom->prev_execute_data);
	}
	fiber->previous = EG(current_fiber_context);
	fiber->caller = NULL;
	fiber->execute_data = EG(current_execute_data);
	fiber->stack_bottom->prev_execute_data = NULL;

	task->parked_at = (const char *) transfer;
	task->parked_frame = fiber->stack_bottom;
	zend_fiber_switch_context(transfer);

	if (UNEXPECTED(nested)) {
		gasync_nested_fibers_protect(fiber, false);
	}
	gasync_engine_enter(task, state);
	return GASYNC_G(tasks).dispatched == task;
}

#endif
