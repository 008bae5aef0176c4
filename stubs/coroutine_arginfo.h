/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: ed128b3cc6db059c4f11332323a7d23377ba327a */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GAsync_Coroutine_Coroutine___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_GaragLib_GAsync_Coroutine_Coroutine_spawn, 0, 1, GaragLib\\GAsync\\Coroutine\\Coroutine, 0)
	ZEND_ARG_OBJ_INFO(0, gen, Generator, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_Coroutine_Coroutine_run, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, value, IS_MIXED, 0, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_Coroutine_Coroutine_throw, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, exception, Throwable, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_Coroutine_Coroutine_await, 0, 0, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_Coroutine_Coroutine_cancel, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_Coroutine_Coroutine_isDone, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_GaragLib_GAsync_Coroutine_Coroutine_all, 0, 1, GaragLib\\GAsync\\Coroutine\\CoroutineTask, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, jobs, Traversable, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_GaragLib_GAsync_Coroutine_Coroutine_sleep, 0, 1, GaragLib\\GAsync\\Coroutine\\CoroutineTask, 0)
	ZEND_ARG_TYPE_INFO(0, seconds, IS_DOUBLE, 0)
ZEND_END_ARG_INFO()

ZEND_METHOD(GaragLib_GAsync_Task, __construct);
ZEND_METHOD(GaragLib_GAsync_Coroutine_Coroutine, spawn);
ZEND_METHOD(GaragLib_GAsync_Coroutine_Coroutine, run);
ZEND_METHOD(GaragLib_GAsync_Coroutine_Coroutine, throw);
ZEND_METHOD(GaragLib_GAsync_Coroutine_Coroutine, await);
ZEND_METHOD(GaragLib_GAsync_Coroutine_Coroutine, cancel);
ZEND_METHOD(GaragLib_GAsync_Coroutine_Coroutine, isDone);
ZEND_METHOD(GaragLib_GAsync_Coroutine_Coroutine, all);
ZEND_METHOD(GaragLib_GAsync_Coroutine_Coroutine, sleep);

static const zend_function_entry class_GaragLib_GAsync_Coroutine_Coroutine_methods[] = {
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("__construct", zim_GaragLib_GAsync_Task___construct, arginfo_class_GaragLib_GAsync_Coroutine_Coroutine___construct, ZEND_ACC_PRIVATE, NULL, NULL)
#else
	ZEND_RAW_FENTRY("__construct", zim_GaragLib_GAsync_Task___construct, arginfo_class_GaragLib_GAsync_Coroutine_Coroutine___construct, ZEND_ACC_PRIVATE)
#endif
	ZEND_ME(GaragLib_GAsync_Coroutine_Coroutine, spawn, arginfo_class_GaragLib_GAsync_Coroutine_Coroutine_spawn, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_Coroutine_Coroutine, run, arginfo_class_GaragLib_GAsync_Coroutine_Coroutine_run, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_Coroutine_Coroutine, throw, arginfo_class_GaragLib_GAsync_Coroutine_Coroutine_throw, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_Coroutine_Coroutine, await, arginfo_class_GaragLib_GAsync_Coroutine_Coroutine_await, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_Coroutine_Coroutine, cancel, arginfo_class_GaragLib_GAsync_Coroutine_Coroutine_cancel, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_Coroutine_Coroutine, isDone, arginfo_class_GaragLib_GAsync_Coroutine_Coroutine_isDone, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_Coroutine_Coroutine, all, arginfo_class_GaragLib_GAsync_Coroutine_Coroutine_all, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_Coroutine_Coroutine, sleep, arginfo_class_GaragLib_GAsync_Coroutine_Coroutine_sleep, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_GaragLib_GAsync_Coroutine_Coroutine(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync\\Coroutine", "Coroutine", class_GaragLib_GAsync_Coroutine_Coroutine_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, NULL, ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE);
#else
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
#endif

	return class_entry;
}
