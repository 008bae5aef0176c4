/* The engine keeps some state of a call in progress in globals that it does not switch with fibers.
 * A task takes its own away when it parks, and gives back that of the code that resumed it. */

#ifndef GASYNC_ENGINE_STATE_H
#define GASYNC_ENGINE_STATE_H

#include "src/task/task.h"

#include "ext/standard/basic_functions.h"

typedef struct gasync_engine_state gasync_engine_state;

void gasync_engine_state_minit(void);

/* One test, without branches, for the usual case: no such call is in progress. */
static zend_always_inline uintptr_t gasync_engine_unusual(void)
{
	return (uintptr_t) EG(error_handling) | (uintptr_t) EG(prev_exception) | (uintptr_t) CG(current_linking_class)
		| BG(user_compare_fci).size | BG(serialize_lock) | BG(serialize).level | BG(unserialize).level
		| (uintptr_t) EG(filename_override) | (uintptr_t) GASYNC_G(tasks).capture;
}

static zend_always_inline uintptr_t gasync_task_unusual(const gasync_task *task)
{
	return gasync_engine_unusual() | (uintptr_t) task->outer_state | task->autoloads | Z_TYPE(task->error_handler)
		| (OG(handlers).top > task->output_base);
}

gasync_engine_state *gasync_engine_leave_slow(gasync_task *task);
void gasync_engine_enter_slow(gasync_task *task, gasync_engine_state *state);
void gasync_engine_finish_slow(gasync_task *task);

/* Gives the task's state, or NULL, to be passed to gasync_engine_enter(). Neither runs PHP code. */
static zend_always_inline gasync_engine_state *gasync_engine_leave(gasync_task *task)
{
	return UNEXPECTED(gasync_task_unusual(task)) ? gasync_engine_leave_slow(task) : NULL;
}

static zend_always_inline void gasync_engine_enter(gasync_task *task, gasync_engine_state *state)
{
	task->output_base = OG(handlers).top;
	if (UNEXPECTED(gasync_engine_unusual() | (uintptr_t) state)) {
		gasync_engine_enter_slow(task, state);
	}
}

/* At the end of a task: flushes the output buffers that it left open. */
static zend_always_inline void gasync_engine_finish(gasync_task *task)
{
	if (UNEXPECTED(gasync_task_unusual(task))) {
		gasync_engine_finish_slow(task);
	}
}

#endif
