/* Starts, parks and resumes the Fibers of tasks. */

#ifndef GASYNC_SCHEDULER_H
#define GASYNC_SCHEDULER_H

#include "src/task/task.h"

extern const gasync_job_ops gasync_task_job_ops;

void gasync_scheduler_minit(void);
void gasync_scheduler_mshutdown(void);

/* Suspends the current task, and gives true when its wait has woken it.
 * False means that outside code resumed its Fiber, and the transfer holds what that code passed. */
bool gasync_task_park(gasync_task *task, zend_fiber_transfer *transfer);

/* Makes a suspended task's Fiber unwind, as the engine does with a Fiber that is destroyed. */
void gasync_task_unwind(gasync_task *task);

#endif
