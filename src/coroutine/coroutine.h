/* Generator coroutines. They have no scheduler: whatever completes a coroutine's wait drives it on. */

#ifndef GASYNC_COROUTINE_H
#define GASYNC_COROUTINE_H

#include "src/sync/group.h"

typedef struct gasync_coroutine {
	gasync_wait wait;
	gasync_link live;
	zend_object **stack; /* Owned generators, the innermost last. */
	size_t depth;
	size_t capacity;
	zend_object *awaited; /* Owned: the future or the group that the wait is on. */
	zend_object *ticket; /* Not owned: the handle that may end the current wait. */
	bool started;
	bool running;
	bool cancelled;
	bool held; /* The loop or another future will wake it, and so holds one reference. */
	gasync_future future;
} gasync_coroutine;

extern zend_class_entry *gasync_ce_coroutine, *gasync_ce_coroutine_task;

/* The wait on a CoroutineTask, which only the program can end. */
extern const gasync_wait_kind gasync_wait_coroutine_task;

void gasync_coroutine_minit(void);
void gasync_coroutine_rinit(void);
void gasync_coroutine_task_minit(void);

/* Queues a coroutine that begins as if it had yielded the job: a Generator or a CoroutineTask.
 * The caller gets no reference of its own. */
gasync_coroutine *gasync_coroutine_queue(zval *job);

/* The coroutine behind a Coroutine object, if that object may end its current wait. Otherwise NULL. */
gasync_coroutine *gasync_coroutine_waiting(zend_object *object);

/* Turns the wait on a CoroutineTask into one that gasync ends. The caller gives it to its source. */
gasync_wait *gasync_coroutine_delegate(gasync_coroutine *coroutine, const gasync_wait_kind *kind);

/* Starts the task. Gives true if it has a value at once; otherwise the coroutine waits, or it threw. */
bool gasync_coroutine_task_start(gasync_coroutine *coroutine, zend_object *task, zval *value);

/* A new handle on the coroutine, for its current wait alone. */
zend_object *gasync_coroutine_ticket(gasync_coroutine *coroutine);

#endif
