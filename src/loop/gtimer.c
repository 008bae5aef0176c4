#include "src/loop/classes.h"
#include "src/loop/timer.h"

#include "stubs/gtimer_arginfo.h"

#include <math.h>

typedef struct gasync_gtimer {
	gasync_timer timer;
	uint64_t duration;
	uint64_t started;
	double seconds; /* The duration as given, before rounding and clamping. */
	zend_object *callback;
	bool constructed;
	bool repeat;
	bool active; /* The loop holds one reference while this is set, so a bare "new GTimer" fires. */
	zend_object std;
} gasync_gtimer;

static zend_class_entry *gasync_ce_gtimer;
static zend_object_handlers gasync_gtimer_handlers;

static zend_always_inline gasync_gtimer *gasync_gtimer_from_obj(zend_object *object)
{
	return GASYNC_CONTAINER(object, gasync_gtimer, std);
}

static gasync_gtimer *gasync_gtimer_constructed(zval *object)
{
	gasync_gtimer *timer = gasync_gtimer_from_obj(Z_OBJ_P(object));

	if (UNEXPECTED(!timer->constructed)) {
		gasync_throw_unconstructed(&timer->std);
		return NULL;
	}
	return timer;
}

static zend_always_inline void gasync_gtimer_drop_result(gasync_gtimer *timer)
{
	if (UNEXPECTED(Z_TYPE_P(OBJ_PROP_NUM(&timer->std, 0)) != IS_NULL)) {
		gasync_gstream_set_result(&timer->std, &EG(uninitialized_zval));
	}
}

static void gasync_gtimer_arm(gasync_gtimer *timer, uint64_t now)
{
	timer->started = now;
	gasync_timer_arm(&timer->timer, now + timer->duration);
	if (!timer->active) {
		timer->active = true;
		GC_ADDREF(&timer->std);
		gasync_gc_pin(&timer->std);
	}
}

/* The caller holds a reference of its own. */
static void gasync_gtimer_stop(gasync_gtimer *timer)
{
	gasync_timer_disarm(&timer->timer);
	if (timer->active) {
		timer->active = false;
		gasync_gc_unpin(&timer->std);
		GC_DELREF(&timer->std);
	}
}

static void gasync_gtimer_clear(gasync_gtimer *timer)
{
	gasync_gtimer_stop(timer);
	gasync_replace_object(&timer->callback, NULL);
	gasync_gtimer_drop_result(timer);
}

static void gasync_gtimer_dispatch(gasync_gtimer *timer, uint64_t now)
{
	zval arguments[2];

	if (!timer->active || now < timer->started + timer->duration) {
		return;
	}

	ZVAL_OBJ(&arguments[0], &timer->std);
	ZVAL_DOUBLE(&arguments[1], gasync_seconds(now - timer->started));
	if (timer->repeat) {
		gasync_gtimer_arm(timer, now);
	} else {
		gasync_gtimer_stop(timer);
	}

	if (timer->callback) {
		gasync_gtimer_drop_result(timer);
	}
	/* Dropping the result can run a destructor, which can remove the callback. */
	if (timer->callback) {
		gasync_call(timer->callback, NULL, 2, arguments);
	} else {
		gasync_gstream_set_result(&timer->std, &arguments[1]);
	}
}

/* Reading the clock is a fifth of a timer's cost, and the start of the pass will do for one that makes no use of it. */
static bool gasync_gtimer_needs_time(const gasync_gtimer *timer)
{
	const zend_function *callback = timer->callback ? zend_get_closure_method_def(timer->callback) : NULL;

	return timer->repeat || !callback || callback->common.num_args > 1
		|| (callback->common.fn_flags & ZEND_ACC_VARIADIC);
}

static void gasync_gtimer_fire(gasync_timer *entry, uint64_t now)
{
	gasync_gtimer *timer = GASYNC_CONTAINER(entry, gasync_gtimer, timer);

	GC_ADDREF(&timer->std);
	if (EXPECTED(timer->std.ce == gasync_ce_gtimer)) {
		gasync_gtimer_dispatch(timer, gasync_gtimer_needs_time(timer) ? gasync_now() : now);
	} else {
		/* It stays due, for the next pass, if an override does not call its parent. */
		gasync_timer_arm(entry, now);
		gasync_call_method(&timer->std, "dispatch", NULL, 0, NULL);
	}
	OBJ_RELEASE(&timer->std);
}

static void gasync_gtimer_discard(gasync_timer *entry, gasync_reset reason)
{
	gasync_gtimer *timer = GASYNC_CONTAINER(entry, gasync_gtimer, timer);

	GC_ADDREF(&timer->std);
	if (reason == GASYNC_RESET_INIT) {
		/* An override that has thrown must not keep the other timers from being cleared. */
		zend_object *earlier = EG(exception) && !gasync_is_exit(EG(exception)) ? gasync_exception_take() : NULL;

		gasync_call_method(&timer->std, "clear", NULL, 0, NULL);
		gasync_exception_resume(earlier);
	}
	gasync_gtimer_stop(timer);
	OBJ_RELEASE(&timer->std);
}

static zend_object *gasync_gtimer_create(zend_class_entry *ce)
{
	static const gasync_timer_ops ops = {.fire = gasync_gtimer_fire, .discard = gasync_gtimer_discard};
	gasync_gtimer *timer = gasync_object_new(sizeof(*timer), ce, &gasync_gtimer_handlers);

	gasync_timer_init(&timer->timer, &ops);
	return &timer->std;
}

static void gasync_gtimer_free(zend_object *object)
{
	gasync_replace_object(&gasync_gtimer_from_obj(object)->callback, NULL);
	zend_object_std_dtor(object);
}

static HashTable *gasync_gtimer_get_gc(zend_object *object, zval **table, int *count)
{
	gasync_gtimer *timer = gasync_gtimer_from_obj(object);

	/* Nothing that an active timer holds is garbage. */
	if (timer->active) {
		*table = NULL;
		*count = 0;
		return NULL;
	}

	zend_get_gc_buffer *buffer = zend_get_gc_buffer_create();
	gasync_gc_add_object(buffer, timer->callback);
	return gasync_gc_with_properties(buffer, object, table, count);
}

void gasync_gtimer_minit(void)
{
	gasync_ce_gtimer = register_class_GaragLib_GAsync_GTimer(gasync_ce_gstream);
	gasync_ce_gtimer->create_object = gasync_gtimer_create;
	gasync_handlers_init(&gasync_gtimer_handlers, offsetof(gasync_gtimer, std), gasync_gtimer_free);
	gasync_gtimer_handlers.get_gc = gasync_gtimer_get_gc;
}

ZEND_METHOD(GaragLib_GAsync_GTimer, __construct)
{
	gasync_gtimer *timer = gasync_gtimer_from_obj(Z_OBJ_P(ZEND_THIS));
	gasync_callable callback;
	zval *duration;
	bool repeat;

	callback.fci.size = 0;
	ZEND_PARSE_PARAMETERS_START(2, 3)
		Z_PARAM_NUMBER(duration)
		Z_PARAM_BOOL(repeat)
		Z_PARAM_OPTIONAL
		GASYNC_PARAM_CALLABLE_OR_NULL(callback)
	ZEND_PARSE_PARAMETERS_END();

	double microseconds = Z_TYPE_P(duration) == IS_LONG ? (double) Z_LVAL_P(duration) : Z_DVAL_P(duration);
	if (!isfinite(microseconds) || microseconds < 0) {
		gasync_throw_argument(1, "must be a finite number of microseconds, 0 or more");
		RETURN_THROWS();
	}
	if (repeat && microseconds == 0) {
		gasync_throw_argument(1, "must be greater than 0 for a repeating timer");
		RETURN_THROWS();
	}
	if (timer->constructed) {
		gasync_throw_constructed_twice(&timer->std);
		RETURN_THROWS();
	}
	if (!gasync_loop_usable()) {
		RETURN_THROWS();
	}

	timer->constructed = true;
	timer->repeat = repeat;
	timer->seconds = microseconds / 1e6;
	timer->duration = gasync_duration(microseconds * 1e3);
	gasync_replace_object(&timer->callback, gasync_closure(&callback));
	gasync_gtimer_arm(timer, gasync_now());
}

ZEND_METHOD(GaragLib_GAsync_GTimer, getDuration)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_gtimer *timer = gasync_gtimer_constructed(ZEND_THIS);
	if (timer) {
		RETURN_DOUBLE(timer->seconds);
	}
}

ZEND_METHOD(GaragLib_GAsync_GTimer, remaining)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_gtimer *timer = gasync_gtimer_constructed(ZEND_THIS);
	if (timer) {
		uint64_t deadline = timer->started + timer->duration, now = gasync_now();

		RETURN_DOUBLE(deadline > now ? gasync_seconds(deadline - now) : 0.0);
	}
}

ZEND_METHOD(GaragLib_GAsync_GTimer, setCallback)
{
	gasync_callable callback;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		GASYNC_PARAM_CALLABLE_OR_NULL(callback)
	ZEND_PARSE_PARAMETERS_END();

	gasync_replace_object(&gasync_gtimer_from_obj(Z_OBJ_P(ZEND_THIS))->callback, gasync_closure(&callback));
}

ZEND_METHOD(GaragLib_GAsync_GTimer, start)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_gtimer *timer = gasync_gtimer_constructed(ZEND_THIS);
	if (timer && gasync_loop_usable()) {
		gasync_gtimer_arm(timer, gasync_now());
		gasync_gtimer_drop_result(timer);
	}
}

ZEND_METHOD(GaragLib_GAsync_GTimer, stop)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_gtimer_stop(gasync_gtimer_from_obj(Z_OBJ_P(ZEND_THIS)));
}

ZEND_METHOD(GaragLib_GAsync_GTimer, clear)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_gtimer_clear(gasync_gtimer_from_obj(Z_OBJ_P(ZEND_THIS)));
}

ZEND_METHOD(GaragLib_GAsync_GTimer, dispatch)
{
	zval *stream;
	zend_long type;
	bool no_type;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|zl!", &stream, &type, &no_type) == FAILURE) {
		RETURN_THROWS();
	}

	gasync_gtimer *timer = gasync_gtimer_constructed(ZEND_THIS);
	if (timer) {
		gasync_gtimer_dispatch(timer, gasync_now());
	}
	RETURN_FALSE;
}

ZEND_METHOD(GaragLib_GAsync_GTimer, idle)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_call_method(Z_OBJ_P(ZEND_THIS), "dispatch", NULL, 0, NULL);
}
