/* A cancellation scope with a timer. */

#ifndef GASYNC_DEADLINE_H
#define GASYNC_DEADLINE_H

#include "src/task/task.h"

typedef struct gasync_deadline gasync_deadline;

/* The task must be running in its own Fiber if PHP code runs inside the scope. */
gasync_deadline *gasync_deadline_enter(gasync_task *task, uint64_t at, bool shield);

/* If the pending exception is this deadline's cancellation, it becomes "TimeoutException: <what> after N s". */
void gasync_deadline_leave(gasync_deadline *deadline, const char *what, double seconds);

#endif
