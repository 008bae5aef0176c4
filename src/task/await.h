/* The one way to wait: begin a wait, give it to its source, and await it. No PHP code may run in between. */

#ifndef GASYNC_AWAIT_H
#define GASYNC_AWAIT_H

#include "src/task/task.h"

ZEND_COLD void gasync_throw_cancelled(gasync_task *task);

/* For a call that might not need to wait. It throws in a cancelled scope all the same. */
static zend_always_inline bool gasync_checkpoint(void)
{
	gasync_task *task = gasync_task_current();

	if (task && UNEXPECTED(task->scope->cancelled)) {
		gasync_throw_cancelled(task);
		return false;
	}
	return true;
}

/* Whether the running code can wait, cancellation aside. The first throws the reason if it cannot. */
bool gasync_wait_allowed(void);
bool gasync_wait_possible(void);

/* A wait for the current task, or for top-level code. Gives NULL after throwing. */
gasync_wait *gasync_wait_begin(const gasync_wait_kind *kind);

/* Gives DONE with the result (NULL discards it), CLOSED, or FAILED after throwing. The wait is then gone. */
gasync_wait_state gasync_await(gasync_wait *wait, zval *result);

/* The same three steps for an operation that takes a callback, and without one needs a task's own Fiber.
 * A callback holds the subject, which may be NULL, until it has run. */
bool gasync_operation_allowed(const gasync_callable *callback);
gasync_wait *gasync_operation_begin(const gasync_wait_kind *kind, gasync_callable *callback, zval *subject);
void gasync_operation_end(gasync_wait *wait, zval *return_value);

#endif
