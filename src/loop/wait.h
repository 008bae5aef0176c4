/* The one completion. An operation ends exactly once, and wakes whoever asked: the job's ops say who. */

#ifndef GASYNC_WAIT_H
#define GASYNC_WAIT_H

#include "src/loop/timer.h"

typedef struct gasync_wait gasync_wait;

typedef enum gasync_wait_state {
	GASYNC_WAIT_IDLE,
	GASYNC_WAIT_PENDING,
	GASYNC_WAIT_DONE, /* The value is the result. */
	GASYNC_WAIT_FAILED, /* The value is an exception. */
	GASYNC_WAIT_CLOSED, /* The source is gone; the caller says what that means. */
	GASYNC_WAIT_CANCELLED,
} gasync_wait_state;

typedef struct gasync_wait_kind {
	/* Completes the sentence "The task waits for ...". */
	const char *name;
	/* The pending wait has left its line: release whatever else it holds. Runs no PHP code. May be NULL. */
	void (*withdraw)(gasync_wait *wait);
	/* Completing it moves data, which would be lost if the result were thrown away. */
	bool hands_over;
	/* Cancellation does not reach it. */
	bool uninterruptible;
	/* It has a callback form, and Fiber::resume() on its task ends it with that value. */
	bool operation;
} gasync_wait_kind;

struct gasync_wait {
	gasync_job job; /* The link is in the source's line while pending, and then in the ready queue. */
	const gasync_wait_kind *kind;
	zval value; /* Owned: an operand while pending, and then the outcome. */
	gasync_wait_state state;
	/* For the source's use. */
	union {
		struct {
			gasync_timer timer;
			uint64_t started;
		};
		struct {
			void *source;
			size_t length;
			size_t progress;
		};
	};
};

static zend_always_inline void gasync_wait_init(gasync_wait *wait, const gasync_job_ops *ops)
{
	gasync_list_init(&wait->job.link);
	wait->job.ops = ops;
	wait->state = GASYNC_WAIT_IDLE;
	ZVAL_UNDEF(&wait->value);
}

static zend_always_inline gasync_wait *gasync_wait_start(gasync_wait *wait, const gasync_wait_kind *kind)
{
	ZEND_ASSERT(wait->state == GASYNC_WAIT_IDLE);
	wait->kind = kind;
	wait->state = GASYNC_WAIT_PENDING;
	return wait;
}

/* The head of a line of waits, or NULL. */
static zend_always_inline gasync_wait *gasync_line_first(gasync_link *line)
{
	return gasync_list_empty(line) ? NULL : GASYNC_CONTAINER(line->next, gasync_wait, job.link);
}

static zend_always_inline void gasync_line_join(gasync_link *line, gasync_wait *wait)
{
	gasync_list_append(line, &wait->job.link);
}

/* For the source, once it has set the value. Runs no PHP code. */
static zend_always_inline void gasync_wait_complete(gasync_wait *wait, gasync_wait_state state)
{
	ZEND_ASSERT(wait->state == GASYNC_WAIT_PENDING);
	gasync_unlink(&wait->job.link);
	wait->state = state;
	if (UNEXPECTED(wait->job.ops->immediate)) {
		wait->job.ops->run(&wait->job);
	} else {
		gasync_job_queue(&wait->job);
	}
}

/* Takes over the exception's reference. The operand, if any, is a string. */
void gasync_wait_fail(gasync_wait *wait, zend_object *exception);

void gasync_line_complete_all(gasync_link *line, gasync_wait_state state);

/* For the owner: leaves the source or the ready queue without waking. Keeps the value. Runs no PHP code. */
void gasync_wait_withdraw(gasync_wait *wait);

/* Wakes the owner with a cancellation, unless the wait has completed. Runs no PHP code. */
void gasync_wait_cancel(gasync_wait *wait);

/* For a source that is being dropped: the owner is discarded, not woken. */
void gasync_wait_discard(gasync_wait *wait, gasync_reset reason);

/* A wait whose result goes to the closure, and whose failure is thrown from the loop.
 * It takes over the closure's reference, and holds subject (which may be NULL) until the end. */
gasync_wait *gasync_callback_wait(const gasync_wait_kind *kind, zend_object *closure, zval *subject);

/* Completes the wait after the duration, with the elapsed seconds. Its kind must withdraw as below. */
void gasync_sleep_start(gasync_wait *wait, uint64_t duration);
void gasync_sleep_withdraw(gasync_wait *wait);
extern const gasync_wait_kind gasync_wait_delay;

#endif
