/* A worker is a guarded C stack, which runs one task after another. */

#ifndef GASYNC_WORKER_H
#define GASYNC_WORKER_H

#include "src/support.h"

/* It lives on its own stack. */
typedef struct gasync_worker {
	gasync_link all;
	gasync_link idle;
	/* While a task runs, the live copy is in its Fiber object. */
	zend_fiber_context context;
	size_t size; /* fiber.stack_size when it was made. */
	bool merged;
} gasync_worker;

void gasync_workers_rinit(void);

/* Frees the idle stacks. */
void gasync_workers_rshutdown(void);

/* Frees the stacks of tasks that never ended. Objects may point into them until the engine has freed those. */
void gasync_workers_post_deactivate(void);

/* Gives the context a new stack, or throws an Error that names the limit. */
bool gasync_worker_allocate(zend_fiber_context *context, zend_fiber_coroutine entry);

/* The first thing that a new stack does. */
void gasync_worker_enrol(gasync_worker *worker, const zend_fiber_context *context);

/* For a stack that the engine is about to free. */
void gasync_worker_forget(gasync_worker *worker);

void gasync_worker_free(gasync_worker *worker);

/* Gives back stacks that have not been needed for a while. */
void gasync_workers_trim(void);

static zend_always_inline void gasync_worker_rest(gasync_worker *worker)
{
	gasync_list_prepend(&GASYNC_G(workers).idle, &worker->idle);
	GASYNC_G(workers).idle_count++;
}

/* The most recently used idle worker, or NULL. */
static zend_always_inline gasync_worker *gasync_worker_take(void)
{
	gasync_workers_state *workers = &GASYNC_G(workers);

	while (workers->idle_count) {
		gasync_worker *worker = GASYNC_CONTAINER(workers->idle.next, gasync_worker, idle);

		if (UNEXPECTED(worker->size != (size_t) EG(fiber_stack_size))) {
			gasync_worker_free(worker);
			continue;
		}
		gasync_unlink(&worker->idle);
		workers->idle_count--;
		workers->idle_low = MIN(workers->idle_low, workers->idle_count);
		return worker;
	}
	return NULL;
}

#endif
