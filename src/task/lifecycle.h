/* What becomes of unfinished tasks: at a deadlock, after fork() or a fatal error, and at the end of the script. */

#ifndef GASYNC_LIFECYCLE_H
#define GASYNC_LIFECYCLE_H

void gasync_lifecycle_minit(void);

/* Warns once of unfinished tasks, and unwinds them. */
void gasync_tasks_teardown(void);

#endif
