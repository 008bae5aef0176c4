/* The one way to wait: begin a wait, give it to its source, and await it. No PHP code may run in between. */

#ifndef GASYNC_AWAIT_H
#define GASYNC_AWAIT_H

#include "src/task/scheduler.h"

ZEND_COLD void gasync_throw_cancelled(gasync_task *task);

/* For a call that might not need to wait. It throws in a cancelled scope all the same. */
static zend_always_inline bool gasync_checkpoint(void)
{
	gasync_task *task = gasync_task_current();

	if (UNEXPECTED(!task)) {
		gasync_drop_interrupted_work();
	} else if (UNEXPECTED(task->scope->cancelled)) {
		gasync_throw_cancelled(task);
		return false;
	}
	return true;
}

/* Whether the running code can wait, cancellation aside. The first throws the reason if it cannot. */
bool gasync_wait_allowed(void);
bool gasync_wait_possible(void);

gasync_wait *gasync_wait_begin_slow(const gasync_wait_kind *kind);

/* A wait for the current task, or for top-level code. Gives NULL after throwing. */
static zend_always_inline gasync_wait *gasync_wait_begin(const gasync_wait_kind *kind)
{
	gasync_task *task = gasync_task_direct();

	if (EXPECTED(task && !(task->scope->cancelled | GASYNC_G(tasks).teardown) && !OG(running) && !CG(active_op_array)
			&& !zend_fiber_switch_blocked())) {
		return gasync_wait_start(&task->wait, kind);
	}
	return gasync_wait_begin_slow(kind);
}

/* Gives DONE with the result (NULL discards it), CLOSED, or FAILED after throwing. The wait is then gone. */
gasync_wait_state gasync_await(gasync_wait *wait, zval *result);

gasync_wait_state gasync_top_await(gasync_wait *wait, zval *result);
gasync_wait_state gasync_wait_finish(gasync_wait *wait, gasync_task *task, zend_object *interruption, zval *result);

/* Outside code called resume() or throw() on the task's Fiber, or the script has ended. Gives what to throw, if any. */
ZEND_COLD zend_object *gasync_task_disturbed(gasync_task *task, zend_fiber_transfer *transfer);

/* gasync_await(), for the hottest callers. */
static zend_always_inline gasync_wait_state gasync_await_inline(gasync_wait *wait, zval *result)
{
	if (UNEXPECTED(wait->job.ops != &gasync_task_job_ops)) {
		return gasync_top_await(wait, result);
	}

	gasync_task *task = GASYNC_CONTAINER(wait, gasync_task, wait);
	zend_fiber_transfer transfer;
	if (UNEXPECTED(!gasync_task_park(task, &transfer))) {
		return gasync_wait_finish(wait, task, gasync_task_disturbed(task, &transfer), result);
	}
	if (UNEXPECTED(wait->state != GASYNC_WAIT_DONE || (!result && Z_REFCOUNTED(wait->value)))) {
		return gasync_wait_finish(wait, task, NULL, result);
	}
	if (result) {
		ZVAL_COPY_VALUE(result, &wait->value);
	}
	ZVAL_UNDEF(&wait->value);
	wait->state = GASYNC_WAIT_IDLE;
	return GASYNC_WAIT_DONE;
}

/* The same three steps for an operation that takes a callback, and without one needs a task's own Fiber.
 * A callback holds the subject, which may be NULL, until it has run. */
bool gasync_operation_allowed(const gasync_callable *callback);
gasync_wait *gasync_operation_begin(const gasync_wait_kind *kind, gasync_callable *callback, zval *subject);
void gasync_operation_end(gasync_wait *wait, zval *return_value);

#endif
