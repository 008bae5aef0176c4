/* Jobs that hold one object: a deferred callback, or an exception that nobody else will see. */

#include "src/loop/loop.h"

typedef struct gasync_deferred {
	gasync_job job;
	zend_object *object;
} gasync_deferred;

static void gasync_deferred_queue(const gasync_job_ops *ops, zend_object *object)
{
	gasync_deferred *deferred = emalloc(sizeof(*deferred));

	deferred->job.ops = ops;
	deferred->object = object;
	gasync_job_queue(&deferred->job);
}

static zend_object *gasync_deferred_take(gasync_job *job)
{
	gasync_deferred *deferred = GASYNC_CONTAINER(job, gasync_deferred, job);
	zend_object *object = deferred->object;

	efree(deferred);
	return object;
}

static void gasync_callback_run(gasync_job *job)
{
	zend_object *closure = gasync_deferred_take(job);

	gasync_call(closure, NULL, 0, NULL);
	OBJ_RELEASE(closure);
}

static void gasync_callback_discard(gasync_job *job, gasync_reset reason)
{
	OBJ_RELEASE(gasync_deferred_take(job));
}

void gasync_defer(zend_object *closure)
{
	static const gasync_job_ops ops = {.run = gasync_callback_run, .discard = gasync_callback_discard};

	gasync_deferred_queue(&ops, closure);
}

static void gasync_exception_run(gasync_job *job)
{
	zend_throw_exception_internal(gasync_deferred_take(job));
}

static void gasync_exception_discard(gasync_job *job, gasync_reset reason)
{
	zend_object *exception = gasync_deferred_take(job);

	if (reason != GASYNC_RESET_END || CG(unclean_shutdown)) {
		OBJ_RELEASE(exception);
		return;
	}

	/* The loop never ran again, so it ends as any uncaught exception does. */
	EG(exception) = exception;
	if (Z_TYPE(EG(user_exception_handler)) != IS_UNDEF) {
		zend_user_exception_handler();
	}
	if (EG(exception)) {
		zend_exception_error(EG(exception), E_ERROR);
	}
}

void gasync_defer_exception(zend_object *exception)
{
	static const gasync_job_ops ops = {.run = gasync_exception_run, .discard = gasync_exception_discard};

	gasync_deferred_queue(&ops, exception);
}
