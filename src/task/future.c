#include "src/task/future.h"

#include "src/task/await.h"

const gasync_wait_kind gasync_wait_future = {.name = "another task"};

void gasync_future_settle(gasync_future *future, gasync_future_state state, zval *value)
{
	ZEND_ASSERT(future->state == GASYNC_FUTURE_PENDING);
	future->state = state;
	if (value) {
		ZVAL_COPY_VALUE(&future->result, value);
	}
	if (state != GASYNC_FUTURE_FAILED) {
		GC_ADD_FLAGS(&future->std, IS_OBJ_DESTRUCTOR_CALLED);
	}
	if (!gasync_list_empty(&future->awaiters)) {
		gasync_line_complete_all(&future->awaiters, GASYNC_WAIT_DONE);
	}
}

void gasync_future_throw(gasync_future *future, zend_object *exception, bool cancelled)
{
	ZEND_ASSERT(exception);

	zend_object *failure = cancelled ? gasync_cancellation_cause(exception) : exception;
	zval value;

	if (failure) {
		ZVAL_OBJ_COPY(&value, failure);
		gasync_future_settle(future, GASYNC_FUTURE_FAILED, &value);
	} else {
		gasync_future_settle(future, GASYNC_FUTURE_CANCELLED, NULL);
	}
	OBJ_RELEASE(exception);
}

zend_object *gasync_future_outcome(gasync_future *future, zval *result)
{
	switch (future->state) {
		case GASYNC_FUTURE_DONE:
			ZVAL_COPY(result, &future->result);
			return NULL;
		case GASYNC_FUTURE_FAILED:
			future->observed = true;
			Z_ADDREF(future->result);
			return Z_OBJ(future->result);
		default:
			return gasync_exception_new(gasync_ce_cancelled, "The awaited task was cancelled");
	}
}

void gasync_future_await(gasync_future *future, zval *return_value)
{
	if (!gasync_checkpoint()) {
		return;
	}
	if (future->state == GASYNC_FUTURE_PENDING) {
		gasync_wait *wait = gasync_wait_begin(&gasync_wait_future);

		if (!wait) {
			return;
		}
		gasync_line_join(&future->awaiters, wait);
		if (gasync_await(wait, NULL) != GASYNC_WAIT_DONE) {
			return;
		}
	}

	zend_object *exception = gasync_future_outcome(future, return_value);
	if (exception) {
		zend_throw_exception_internal(exception);
	}
}

void gasync_future_destruct(zend_object *object)
{
	gasync_future *future = GASYNC_CONTAINER(object, gasync_future, std);

	if (future->state == GASYNC_FUTURE_PENDING) {
		future->ops->destruct(future);
	}
	if (future->state == GASYNC_FUTURE_FAILED && !future->observed && !GASYNC_G(loop).closed) {
		gasync_defer_exception(gasync_future_outcome(future, NULL));
	}
}
