/* What the Coroutine class and the driver need of each other. */

#ifndef GASYNC_COROUTINE_DRIVER_H
#define GASYNC_COROUTINE_DRIVER_H

#include "src/coroutine/coroutine.h"

/* The coroutine behind any Coroutine object, a ticket included. */
gasync_coroutine *gasync_coroutine_from_obj(zend_object *object);

/* Keeps it alive until its current wait ends. */
void gasync_coroutine_hold(gasync_coroutine *coroutine);

/* The group of the all() that it waits for, or NULL. */
gasync_group *gasync_coroutine_group(const gasync_coroutine *coroutine);

/* The wait has ended: runs the coroutine until it waits again or ends. */
void gasync_coroutine_drive(gasync_coroutine *coroutine);

/* The job of its wait: drives it, unless it is running already. */
void gasync_coroutine_wake(gasync_job *job);

/* Ends a coroutine without resuming it. The caller holds a reference. */
void gasync_coroutine_abandon(gasync_coroutine *coroutine);

/* Releases the generators, whose finally blocks run as PHP closes them. */
void gasync_coroutine_clear_stack(gasync_coroutine *coroutine);

#endif
