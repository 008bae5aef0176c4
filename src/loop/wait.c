#include "src/loop/wait.h"

void gasync_wait_fail(gasync_wait *wait, zend_object *exception)
{
	zval_ptr_dtor_nogc(&wait->value);
	ZVAL_OBJ(&wait->value, exception);
	gasync_wait_complete(wait, GASYNC_WAIT_FAILED);
}

void gasync_line_complete_all(gasync_link *line, gasync_wait_state state)
{
	for (gasync_wait *wait; (wait = gasync_line_first(line));) {
		gasync_wait_complete(wait, state);
	}
}

void gasync_wait_withdraw(gasync_wait *wait)
{
	gasync_unlink(&wait->job.link);
	if (wait->state == GASYNC_WAIT_PENDING) {
		wait->state = GASYNC_WAIT_CANCELLED;
		if (wait->kind->withdraw) {
			wait->kind->withdraw(wait);
		}
	}
}

void gasync_wait_cancel(gasync_wait *wait)
{
	if (wait->state == GASYNC_WAIT_PENDING && !wait->kind->uninterruptible) {
		gasync_wait_withdraw(wait);
		gasync_job_queue(&wait->job);
	}
}

void gasync_wait_discard(gasync_wait *wait, gasync_reset reason)
{
	gasync_wait_withdraw(wait);
	if (wait->job.ops->discard) {
		wait->job.ops->discard(&wait->job, reason);
	}
}

typedef struct gasync_callback {
	gasync_wait wait;
	zend_object *closure;
	zval subject;
} gasync_callback;

static void gasync_callback_free(gasync_job *job, gasync_reset reason)
{
	gasync_callback *callback = GASYNC_CONTAINER(job, gasync_callback, wait.job);

	zval_ptr_dtor(&callback->wait.value);
	OBJ_RELEASE(callback->closure);
	zval_ptr_dtor(&callback->subject);
	efree(callback);
}

static void gasync_callback_run(gasync_job *job)
{
	gasync_callback *callback = GASYNC_CONTAINER(job, gasync_callback, wait.job);
	zval *value = &callback->wait.value;

	if (callback->wait.state == GASYNC_WAIT_DONE) {
		gasync_call(callback->closure, NULL, 1, value);
	} else {
		Z_ADDREF_P(value);
		zend_throw_exception_internal(Z_OBJ_P(value));
	}
	gasync_callback_free(job, GASYNC_RESET_DROP);
}

gasync_wait *gasync_callback_wait(const gasync_wait_kind *kind, zend_object *closure, zval *subject)
{
	static const gasync_job_ops ops = {.run = gasync_callback_run, .discard = gasync_callback_free};
	gasync_callback *callback = emalloc(sizeof(*callback));

	callback->closure = closure;
	ZVAL_UNDEF(&callback->subject);
	if (subject) {
		ZVAL_COPY(&callback->subject, subject);
	}
	gasync_wait_init(&callback->wait, &ops);
	return gasync_wait_start(&callback->wait, kind);
}

static void gasync_sleep_fire(gasync_timer *timer, uint64_t now)
{
	gasync_wait *wait = GASYNC_CONTAINER(timer, gasync_wait, timer);

	ZVAL_DOUBLE(&wait->value, gasync_seconds(now - wait->started));
	gasync_wait_complete(wait, GASYNC_WAIT_DONE);
}

static void gasync_sleep_discard(gasync_timer *timer, gasync_reset reason)
{
	gasync_wait_discard(GASYNC_CONTAINER(timer, gasync_wait, timer), reason);
}

void gasync_sleep_start(gasync_wait *wait, uint64_t duration)
{
	static const gasync_timer_ops ops = {.fire = gasync_sleep_fire, .discard = gasync_sleep_discard};

	wait->started = gasync_now();
	gasync_timer_init(&wait->timer, &ops);
	gasync_timer_arm(&wait->timer, wait->started + duration);
}

void gasync_sleep_withdraw(gasync_wait *wait)
{
	gasync_timer_disarm(&wait->timer);
}

const gasync_wait_kind gasync_wait_delay = {.name = "a timer", .withdraw = gasync_sleep_withdraw};
