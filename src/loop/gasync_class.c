/* The GAsync class, and its methods that control the loop. The others are with their subjects. */

#include "src/loop/classes.h"
#include "src/loop/watcher.h"

#include "stubs/gasync_arginfo.h"

zend_class_entry *gasync_ce_gasync;

void gasync_loop_minit(void)
{
	gasync_ce_gasync = register_class_GaragLib_GAsync_GAsync();
	gasync_gstream_minit();
	gasync_gtimer_minit();
	gasync_gdriver_minit();
	gasync_poll_minit();
}

bool gasync_wait_limit(zend_long seconds, zend_long microseconds, uint64_t *limit)
{
	if (seconds < 0 || microseconds < 0) {
		gasync_throw_argument(seconds < 0 ? 1 : 2, "must not be negative");
		return false;
	}
	*limit = gasync_duration((double) seconds * 1e9 + (double) microseconds * 1e3);
	return true;
}

ZEND_METHOD(GaragLib_GAsync_GAsync, init)
{
	zend_string *name = NULL;

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		Z_PARAM_STR_OR_NULL(name)
	ZEND_PARSE_PARAMETERS_END();

	if (!gasync_loop_usable()) {
		RETURN_THROWS();
	}

	const char *work = GASYNC_G(loop).mode != GASYNC_RUN_NONE ? "a running loop" : gasync_loop_busy();
	if (work) {
		gasync_throw_logic("Cannot initialize the loop while there is %s", work);
		RETURN_THROWS();
	}

	const gasync_driver *driver = gasync_driver_find(name);
	if (driver) {
		gasync_loop_reset(GASYNC_RESET_INIT);
		GASYNC_G(poll).driver = driver;
	}
}

static void gasync_run_method(INTERNAL_FUNCTION_PARAMETERS, gasync_run_mode mode)
{
	zend_long seconds = 0, microseconds = GASYNC_DEFAULT_WAIT / 1000;
	uint64_t limit;

	ZEND_PARSE_PARAMETERS_START(0, 2)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG(seconds)
		Z_PARAM_LONG(microseconds)
	ZEND_PARSE_PARAMETERS_END();

	if (gasync_loop_startable() && (mode == GASYNC_RUN_ONCE || gasync_loop_has_work())
		&& gasync_wait_limit(seconds, microseconds, &limit)) {
		gasync_loop_run(mode, limit);
	}
}

ZEND_METHOD(GaragLib_GAsync_GAsync, run)
{
	gasync_run_method(INTERNAL_FUNCTION_PARAM_PASSTHRU, GASYNC_RUN_ALL);
}

ZEND_METHOD(GaragLib_GAsync_GAsync, runOnce)
{
	gasync_run_method(INTERNAL_FUNCTION_PARAM_PASSTHRU, GASYNC_RUN_ONCE);
}

/* PHP code cannot run during a wait: a signal ends the wait before its handler runs. So no wake-up is needed. */
static void gasync_stop(void)
{
	gasync_loop_state *loop = &GASYNC_G(loop);

	if (loop->mode != GASYNC_RUN_UNTIL) {
		loop->stop = true;
	}
}

ZEND_METHOD(GaragLib_GAsync_GAsync, stop)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_stop();
}

ZEND_METHOD(GaragLib_GAsync_GAsync, NOP)
{
	ZEND_PARSE_PARAMETERS_NONE();

	GASYNC_G(loop).wake = true;
}

ZEND_METHOD(GaragLib_GAsync_GAsync, sendCMD)
{
	zend_string *command;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_STR(command)
	ZEND_PARSE_PARAMETERS_END();

	if (zend_string_equals_literal(command, "NOP")) {
		GASYNC_G(loop).wake = true;
	} else if (zend_string_equals_literal(command, "STOP")) {
		gasync_stop();
	} else {
		gasync_throw_argument(1, "must be \"NOP\" or \"STOP\"");
	}
}

ZEND_METHOD(GaragLib_GAsync_GAsync, fork)
{
	ZEND_PARSE_PARAMETERS_NONE();

	if (gasync_loop_usable()) {
		gasync_loop_reset(GASYNC_RESET_DROP);
	}
}

ZEND_METHOD(GaragLib_GAsync_GAsync, now)
{
	ZEND_PARSE_PARAMETERS_NONE();

	RETURN_DOUBLE(gasync_seconds(gasync_now()));
}

ZEND_METHOD(GaragLib_GAsync_GAsync, defer)
{
	gasync_callable callback;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		GASYNC_PARAM_CALLABLE(callback)
	ZEND_PARSE_PARAMETERS_END();

	zend_object *closure = gasync_loop_usable() ? gasync_closure(&callback) : NULL;
	if (closure) {
		gasync_defer(closure);
	}
}
