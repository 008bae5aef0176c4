/* Deadlines, timeout() and shield(). */

#include "src/sync/deadline.h"

#include "src/sync/group.h"

struct gasync_deadline {
	gasync_scope scope;
	gasync_timer timer;
};

static void gasync_deadline_fire(gasync_timer *timer, uint64_t now)
{
	gasync_scope_cancel(&GASYNC_CONTAINER(timer, gasync_deadline, timer)->scope);
}

/* Once cancelled from outside, the timer has nothing left to do. */
static void gasync_deadline_cancelled(gasync_scope *scope)
{
	gasync_timer_disarm(&GASYNC_CONTAINER(scope, gasync_deadline, scope)->timer);
}

gasync_deadline *gasync_deadline_enter(gasync_task *task, uint64_t at, bool shield)
{
	static const gasync_timer_ops ops = {.fire = gasync_deadline_fire};
	gasync_deadline *deadline = emalloc(sizeof(*deadline));

	deadline->scope = (gasync_scope){.on_cancel = gasync_deadline_cancelled, .shield = shield};
	gasync_timer_init(&deadline->timer, &ops);
	/* One that cannot pass must not hide a deadlock. */
	if (at < GASYNC_MAX_DURATION) {
		gasync_timer_arm(&deadline->timer, at);
	}
	gasync_scope_enter(task, &deadline->scope);
	return deadline;
}

void gasync_deadline_leave(gasync_deadline *deadline, const char *what, double seconds)
{
	const gasync_scope *scope = &deadline->scope;
	/* When a scope further out is cancelled too, that one gets the blame. */
	bool expired = scope->cancelled && (scope->shield || !scope->outer->cancelled);

	gasync_timer_disarm(&deadline->timer);
	gasync_scope_leave(&deadline->scope);
	efree(deadline);

	if (expired && gasync_is_cancellation(EG(exception))) {
		/* The cancellation becomes the previous exception, and shows where the body was waiting. */
		zend_throw_exception_ex(gasync_ce_timeout, 0, "%s after %g s", what, seconds);
	}
}

/* The arguments are the deadline and, for the message, the duration. */
static void gasync_run_timeout(zend_object *body, zval *arguments, zval *result)
{
	gasync_deadline *deadline = gasync_deadline_enter(gasync_task_direct(), (uint64_t) Z_LVAL(arguments[0]), false);

	gasync_call(body, result, 0, NULL);
	gasync_deadline_leave(deadline, "Timed out", Z_DVAL(arguments[1]));
}

ZEND_METHOD(GaragLib_GAsync_GAsync, timeout)
{
	double seconds;
	uint64_t duration;
	gasync_callable body;
	zval arguments[2];

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_DOUBLE(seconds)
		GASYNC_PARAM_CALLABLE(body)
	ZEND_PARSE_PARAMETERS_END();

	if (gasync_seconds_argument(1, seconds, &duration)) {
		ZVAL_LONG(&arguments[0], (zend_long) (gasync_now() + duration));
		ZVAL_DOUBLE(&arguments[1], seconds);
		gasync_run_in_task(gasync_run_timeout, gasync_closure(&body), 2, arguments, false, return_value);
	}
}

static void gasync_run_shield(zend_object *body, zval *arguments, zval *result)
{
	gasync_deadline *deadline = gasync_deadline_enter(gasync_task_direct(), GASYNC_MAX_DURATION, true);

	gasync_call(body, result, 0, NULL);
	gasync_deadline_leave(deadline, "", 0);
}

ZEND_METHOD(GaragLib_GAsync_GAsync, shield)
{
	gasync_callable body;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		GASYNC_PARAM_CALLABLE(body)
	ZEND_PARSE_PARAMETERS_END();

	gasync_run_in_task(gasync_run_shield, gasync_closure(&body), 0, NULL, true, return_value);
}
