/* The methods that wait on the loop's own sources: time, signals and one round of streams. */

#include "src/loop/classes.h"
#include "src/loop/signal.h"
#include "src/task/await.h"

static void gasync_sleep_method(INTERNAL_FUNCTION_PARAMETERS, zend_long unit)
{
	static const gasync_wait_kind kind = {.name = "a timer", .withdraw = gasync_sleep_withdraw, .operation = true};
	zend_long amount;
	gasync_callable callback;

	callback.fci.size = 0;
	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_LONG(amount)
		Z_PARAM_OPTIONAL
		GASYNC_PARAM_CALLABLE_OR_NULL(callback)
	ZEND_PARSE_PARAMETERS_END();

	if (amount < 0 || amount > ZEND_LONG_MAX / unit) {
		gasync_throw_argument(1, "must be between 0 and " ZEND_LONG_FMT, ZEND_LONG_MAX / unit);
		RETURN_THROWS();
	}

	gasync_wait *wait = gasync_operation_begin(&kind, &callback, NULL);
	if (wait) {
		gasync_sleep_start(wait, MIN((uint64_t) (amount * unit), GASYNC_MAX_DURATION / 1000) * 1000);
		gasync_operation_end(wait, return_value);
	}
}

ZEND_METHOD(GaragLib_GAsync_GAsync, usleep)
{
	gasync_sleep_method(INTERNAL_FUNCTION_PARAM_PASSTHRU, 1);
}

ZEND_METHOD(GaragLib_GAsync_GAsync, msleep)
{
	gasync_sleep_method(INTERNAL_FUNCTION_PARAM_PASSTHRU, 1000);
}

ZEND_METHOD(GaragLib_GAsync_GAsync, sleep)
{
	gasync_sleep_method(INTERNAL_FUNCTION_PARAM_PASSTHRU, 1000000);
}

ZEND_METHOD(GaragLib_GAsync_GAsync, delay)
{
	double seconds;
	uint64_t duration;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_DOUBLE(seconds)
	ZEND_PARSE_PARAMETERS_END();

	gasync_wait *wait = gasync_seconds_argument(1, seconds, &duration) ? gasync_wait_begin(&gasync_wait_delay) : NULL;
	if (wait) {
		gasync_sleep_start(wait, duration);
		gasync_await(wait, NULL);
	}
}

ZEND_METHOD(GaragLib_GAsync_GAsync, signal)
{
	zval *arguments;
	uint32_t count;
	uint64_t signals = 0;

	ZEND_PARSE_PARAMETERS_START(0, -1)
		Z_PARAM_VARIADIC('*', arguments, count)
	ZEND_PARSE_PARAMETERS_END();

	for (uint32_t i = 0; i < count; i++) {
		zend_long number;
		bool is_null;

		if (!zend_parse_arg_long(&arguments[i], &number, &is_null, false, i + 1)) {
			zend_argument_type_error(i + 1, "must be of type int, %s given", zend_zval_type_name(&arguments[i]));
			RETURN_THROWS();
		}
		if (!gasync_signal_catchable(number)) {
			gasync_throw_argument(i + 1, "must be a signal that can be caught, " ZEND_LONG_FMT " given", number);
			RETURN_THROWS();
		}
		signals |= GASYNC_SIGNAL_BIT(number);
	}
	if (!signals) {
		gasync_throw_argument(1, "must name at least one signal");
		RETURN_THROWS();
	}

	gasync_wait *wait = gasync_wait_begin(&gasync_wait_signal);
	if (wait) {
		gasync_signal_start(wait, signals);
		gasync_await(wait, return_value);
	}
}

ZEND_METHOD(GaragLib_GAsync_GAsync, dispatch)
{
	zend_long seconds, microseconds;
	uint64_t limit;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_LONG(seconds)
		Z_PARAM_LONG(microseconds)
	ZEND_PARSE_PARAMETERS_END();

	if (gasync_wait_limit(seconds, microseconds, &limit) && gasync_loop_usable()) {
		uint32_t *mask = gasync_mask_begin();

		gasync_loop_dispatch(limit);
		gasync_mask_end(mask);
	}
}
