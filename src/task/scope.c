#include "src/task/task.h"

void gasync_scope_enter(gasync_task *task, gasync_scope *scope)
{
	scope->task = task;
	scope->outer = task->scope;
	scope->outer->inner = scope;
	task->scope = scope;
	if (scope->outer->cancelled && !scope->shield) {
		gasync_scope_cancel(scope);
	}
}

void gasync_scope_leave(gasync_scope *scope)
{
	ZEND_ASSERT(scope->task->scope == scope);
	scope->task->scope = scope->outer;
	scope->outer->inner = NULL;
	scope->task = NULL;
}

void gasync_scope_cancel(gasync_scope *scope)
{
	gasync_task *task = scope->task;

	/* Everything unshielded inside a cancelled scope is cancelled already. */
	for (; scope && !scope->cancelled; scope = scope->inner && !scope->inner->shield ? scope->inner : NULL) {
		scope->cancelled = true;
		if (scope->on_cancel) {
			scope->on_cancel(scope);
		}
	}
	if (task && task->scope->cancelled) {
		gasync_wait_cancel(&task->wait);
	}
}
