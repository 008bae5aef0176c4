/* What a Task and a Coroutine share: an outcome that can be awaited, and that never vanishes. */

#ifndef GASYNC_FUTURE_H
#define GASYNC_FUTURE_H

#include "src/loop/wait.h"

typedef struct gasync_future gasync_future;

typedef enum gasync_future_state {
	GASYNC_FUTURE_PENDING,
	GASYNC_FUTURE_DONE,
	GASYNC_FUTURE_FAILED,
	GASYNC_FUTURE_CANCELLED,
} gasync_future_state;

typedef struct gasync_future_ops {
	/* Asks a pending future to end. Runs no PHP code. */
	void (*cancel)(gasync_future *future);
	/* The object's destructor runs while it is pending. */
	void (*destruct)(gasync_future *future);
} gasync_future_ops;

/* Counts what a job and the jobs it owned have done. Pool reads it, to tell whether a reply may be in flight. */
typedef struct gasync_activity {
	uint32_t transfers;
	uint32_t interruptions;
} gasync_activity;

struct gasync_future {
	const gasync_future_ops *ops;
	gasync_link awaiters; /* A line of waits. Each one's owner holds a reference to the object. */
	zval result; /* The result or the exception. */
	gasync_activity activity;
	gasync_future_state state;
	bool observed; /* The exception has reached someone. */
	zend_object std;
};

extern const gasync_wait_kind gasync_wait_future;

static inline void gasync_activity_add(gasync_activity *total, gasync_activity part)
{
	total->transfers += part.transfers;
	total->interruptions += part.interruptions;
}

static zend_always_inline void gasync_future_init(gasync_future *future, const gasync_future_ops *ops)
{
	future->ops = ops;
	gasync_list_init(&future->awaiters);
}

/* The dtor_obj handler, by which a future is also recognised. */
void gasync_future_destruct(zend_object *object);

static inline gasync_future *gasync_future_from_zval(const zval *value)
{
	if (Z_TYPE_P(value) != IS_OBJECT || Z_OBJ_HT_P(value)->dtor_obj != gasync_future_destruct) {
		return NULL;
	}
	return GASYNC_CONTAINER(Z_OBJ_P(value), gasync_future, std);
}

/* Takes over the value, which is NULL for a cancellation. The caller holds a reference. Runs no PHP code. */
void gasync_future_settle(gasync_future *future, gasync_future_state state, zval *value);

/* Settles with an exception, and takes it over. If the job was asked to stop, CancelledError is no failure. */
void gasync_future_throw(gasync_future *future, zend_object *exception, bool cancelled);

/* For a future that has ended: copies the result and gives NULL, or gives an owned exception. */
zend_object *gasync_future_outcome(gasync_future *future, zval *result);

/* Waits for the future, and returns or throws its outcome. */
void gasync_future_await(gasync_future *future, zval *return_value);

static inline void gasync_future_cancel(gasync_future *future)
{
	if (future->state == GASYNC_FUTURE_PENDING) {
		future->ops->cancel(future);
	}
}

#endif
