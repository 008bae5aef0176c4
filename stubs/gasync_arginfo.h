/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 13684086a9e27f4e1212f0976a1f629d2d31f82c */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_init, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, driver, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_run, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, sec, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, usec, IS_LONG, 0, "100000")
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GAsync_GAsync_runOnce arginfo_class_GaragLib_GAsync_GAsync_run

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_stop, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GAsync_GAsync_exit arginfo_class_GaragLib_GAsync_GAsync_stop

#define arginfo_class_GaragLib_GAsync_GAsync_NOP arginfo_class_GaragLib_GAsync_GAsync_stop

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_sendCMD, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, cmd, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_dispatch, 0, 2, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, timeoutSec, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, timeoutMicro, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GAsync_GAsync_fork arginfo_class_GaragLib_GAsync_GAsync_stop

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_getDriver, 0, 0, GaragLib\\GAsync\\GDriver\\GDriver, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_now, 0, 0, IS_DOUBLE, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_async, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, callback, IS_CALLABLE, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, bfiber, _IS_BOOL, 0, "true")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_defer, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, callback, IS_CALLABLE, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_usleep, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, uxec, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, callback, IS_CALLABLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_msleep, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, msec, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, callback, IS_CALLABLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_sleep, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, sec, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, callback, IS_CALLABLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_fopen, 0, 2, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, filename, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, mode, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, use_include_path, _IS_BOOL, 0, "false")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, context, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, callback, IS_CALLABLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_fread, 0, 2, IS_MIXED, 0)
	ZEND_ARG_INFO(0, stream)
	ZEND_ARG_TYPE_INFO(0, length, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, callback, IS_CALLABLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_fwrite, 0, 2, IS_MIXED, 0)
	ZEND_ARG_INFO(0, stream)
	ZEND_ARG_TYPE_INFO(0, data, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, callback, IS_CALLABLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_fclose, 0, 1, IS_VOID, 0)
	ZEND_ARG_INFO(0, stream)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_addStream, 0, 3, IS_VOID, 0)
	ZEND_ARG_INFO(0, stream)
	ZEND_ARG_TYPE_INFO(0, type, IS_LONG, 1)
	ZEND_ARG_OBJ_INFO(0, assoc, GaragLib\\GAsync\\GStream, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_removeStream, 0, 1, IS_VOID, 0)
	ZEND_ARG_INFO(0, stream)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, type, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_addIdle, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, objStream, GaragLib\\GAsync\\GStream, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, callback, IS_CALLABLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_removeIdle, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, objStream, GaragLib\\GAsync\\GStream, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_spawn, 0, 1, GaragLib\\GAsync\\Task, 0)
	ZEND_ARG_TYPE_INFO(0, job, IS_CALLABLE, 0)
	ZEND_ARG_VARIADIC_TYPE_INFO(0, args, IS_MIXED, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GAsync_GAsync_yield arginfo_class_GaragLib_GAsync_GAsync_stop

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_delay, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, seconds, IS_DOUBLE, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_signal, 0, 0, IS_LONG, 0)
	ZEND_ARG_VARIADIC_TYPE_INFO(0, signals, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_all, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, jobs, Traversable, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_any, 0, 1, IS_MIXED, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, jobs, Traversable, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GAsync_GAsync_race arginfo_class_GaragLib_GAsync_GAsync_any

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_map, 0, 2, IS_ARRAY, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, items, Traversable, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO(0, job, IS_CALLABLE, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, concurrency, IS_LONG, 0, "100")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_each, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, items, Traversable, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO(0, job, IS_CALLABLE, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, concurrency, IS_LONG, 0, "100")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_group, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, body, IS_CALLABLE, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_timeout, 0, 2, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, seconds, IS_DOUBLE, 0)
	ZEND_ARG_TYPE_INFO(0, body, IS_CALLABLE, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GAsync_GAsync_shield arginfo_class_GaragLib_GAsync_GAsync_group

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_connect, 0, 0, 1)
	ZEND_ARG_TYPE_INFO(0, address, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_accept, 0, 0, 1)
	ZEND_ARG_INFO(0, server)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GAsync_captureWarning, 0, 4, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, type, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, message, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, file, IS_STRING, 1)
	ZEND_ARG_TYPE_INFO(0, line, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_METHOD(GaragLib_GAsync_GAsync, init);
ZEND_METHOD(GaragLib_GAsync_GAsync, run);
ZEND_METHOD(GaragLib_GAsync_GAsync, runOnce);
ZEND_METHOD(GaragLib_GAsync_GAsync, stop);
ZEND_METHOD(GaragLib_GAsync_GAsync, NOP);
ZEND_METHOD(GaragLib_GAsync_GAsync, sendCMD);
ZEND_METHOD(GaragLib_GAsync_GAsync, dispatch);
ZEND_METHOD(GaragLib_GAsync_GAsync, fork);
ZEND_METHOD(GaragLib_GAsync_GAsync, getDriver);
ZEND_METHOD(GaragLib_GAsync_GAsync, now);
ZEND_METHOD(GaragLib_GAsync_GAsync, async);
ZEND_METHOD(GaragLib_GAsync_GAsync, defer);
ZEND_METHOD(GaragLib_GAsync_GAsync, usleep);
ZEND_METHOD(GaragLib_GAsync_GAsync, msleep);
ZEND_METHOD(GaragLib_GAsync_GAsync, sleep);
ZEND_METHOD(GaragLib_GAsync_GAsync, fopen);
ZEND_METHOD(GaragLib_GAsync_GAsync, fread);
ZEND_METHOD(GaragLib_GAsync_GAsync, fwrite);
ZEND_METHOD(GaragLib_GAsync_GAsync, fclose);
ZEND_METHOD(GaragLib_GAsync_GAsync, addStream);
ZEND_METHOD(GaragLib_GAsync_GAsync, removeStream);
ZEND_METHOD(GaragLib_GAsync_GAsync, addIdle);
ZEND_METHOD(GaragLib_GAsync_GAsync, removeIdle);
ZEND_METHOD(GaragLib_GAsync_GAsync, spawn);
ZEND_METHOD(GaragLib_GAsync_GAsync, yield);
ZEND_METHOD(GaragLib_GAsync_GAsync, delay);
ZEND_METHOD(GaragLib_GAsync_GAsync, signal);
ZEND_METHOD(GaragLib_GAsync_GAsync, all);
ZEND_METHOD(GaragLib_GAsync_GAsync, any);
ZEND_METHOD(GaragLib_GAsync_GAsync, race);
ZEND_METHOD(GaragLib_GAsync_GAsync, map);
ZEND_METHOD(GaragLib_GAsync_GAsync, each);
ZEND_METHOD(GaragLib_GAsync_GAsync, group);
ZEND_METHOD(GaragLib_GAsync_GAsync, timeout);
ZEND_METHOD(GaragLib_GAsync_GAsync, shield);
ZEND_METHOD(GaragLib_GAsync_GAsync, connect);
ZEND_METHOD(GaragLib_GAsync_GAsync, accept);
ZEND_METHOD(GaragLib_GAsync_GAsync, captureWarning);

static const zend_function_entry class_GaragLib_GAsync_GAsync_methods[] = {
	ZEND_ME(GaragLib_GAsync_GAsync, init, arginfo_class_GaragLib_GAsync_GAsync_init, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, run, arginfo_class_GaragLib_GAsync_GAsync_run, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, runOnce, arginfo_class_GaragLib_GAsync_GAsync_runOnce, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, stop, arginfo_class_GaragLib_GAsync_GAsync_stop, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("exit", zim_GaragLib_GAsync_GAsync_stop, arginfo_class_GaragLib_GAsync_GAsync_exit, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC, NULL, NULL)
#else
	ZEND_RAW_FENTRY("exit", zim_GaragLib_GAsync_GAsync_stop, arginfo_class_GaragLib_GAsync_GAsync_exit, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
#endif
	ZEND_ME(GaragLib_GAsync_GAsync, NOP, arginfo_class_GaragLib_GAsync_GAsync_NOP, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, sendCMD, arginfo_class_GaragLib_GAsync_GAsync_sendCMD, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, dispatch, arginfo_class_GaragLib_GAsync_GAsync_dispatch, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, fork, arginfo_class_GaragLib_GAsync_GAsync_fork, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, getDriver, arginfo_class_GaragLib_GAsync_GAsync_getDriver, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, now, arginfo_class_GaragLib_GAsync_GAsync_now, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, async, arginfo_class_GaragLib_GAsync_GAsync_async, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, defer, arginfo_class_GaragLib_GAsync_GAsync_defer, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, usleep, arginfo_class_GaragLib_GAsync_GAsync_usleep, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, msleep, arginfo_class_GaragLib_GAsync_GAsync_msleep, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, sleep, arginfo_class_GaragLib_GAsync_GAsync_sleep, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, fopen, arginfo_class_GaragLib_GAsync_GAsync_fopen, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, fread, arginfo_class_GaragLib_GAsync_GAsync_fread, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, fwrite, arginfo_class_GaragLib_GAsync_GAsync_fwrite, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, fclose, arginfo_class_GaragLib_GAsync_GAsync_fclose, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, addStream, arginfo_class_GaragLib_GAsync_GAsync_addStream, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, removeStream, arginfo_class_GaragLib_GAsync_GAsync_removeStream, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, addIdle, arginfo_class_GaragLib_GAsync_GAsync_addIdle, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, removeIdle, arginfo_class_GaragLib_GAsync_GAsync_removeIdle, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, spawn, arginfo_class_GaragLib_GAsync_GAsync_spawn, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, yield, arginfo_class_GaragLib_GAsync_GAsync_yield, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, delay, arginfo_class_GaragLib_GAsync_GAsync_delay, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, signal, arginfo_class_GaragLib_GAsync_GAsync_signal, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, all, arginfo_class_GaragLib_GAsync_GAsync_all, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, any, arginfo_class_GaragLib_GAsync_GAsync_any, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, race, arginfo_class_GaragLib_GAsync_GAsync_race, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, map, arginfo_class_GaragLib_GAsync_GAsync_map, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, each, arginfo_class_GaragLib_GAsync_GAsync_each, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, group, arginfo_class_GaragLib_GAsync_GAsync_group, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, timeout, arginfo_class_GaragLib_GAsync_GAsync_timeout, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, shield, arginfo_class_GaragLib_GAsync_GAsync_shield, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, connect, arginfo_class_GaragLib_GAsync_GAsync_connect, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, accept, arginfo_class_GaragLib_GAsync_GAsync_accept, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GAsync, captureWarning, arginfo_class_GaragLib_GAsync_GAsync_captureWarning, ZEND_ACC_PRIVATE|ZEND_ACC_STATIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_GaragLib_GAsync_GAsync(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync", "GAsync", class_GaragLib_GAsync_GAsync_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, NULL, 0);
#else
	class_entry = zend_register_internal_class_ex(&ce, NULL);
#endif

	zval const_STREAM_READ_value;
	ZVAL_LONG(&const_STREAM_READ_value, 1);
	zend_string *const_STREAM_READ_name = zend_string_init_interned("STREAM_READ", sizeof("STREAM_READ") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_STREAM_READ_name, &const_STREAM_READ_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_STREAM_READ_name);

	zval const_STREAM_WRITE_value;
	ZVAL_LONG(&const_STREAM_WRITE_value, 2);
	zend_string *const_STREAM_WRITE_name = zend_string_init_interned("STREAM_WRITE", sizeof("STREAM_WRITE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_STREAM_WRITE_name, &const_STREAM_WRITE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_STREAM_WRITE_name);

	return class_entry;
}
