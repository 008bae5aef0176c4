/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: e2560a679666414a48ee461777f1d3266542d10c */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GForkManager_GForkManager___construct, 0, 0, 1)
	ZEND_ARG_TYPE_INFO(0, max_num_proc, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, timeout, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GForkManager_GForkManager_add, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, classname, IS_STRING, 0)
	ZEND_ARG_VARIADIC_TYPE_INFO(0, args, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GForkManager_GForkManager_setCallback, 0, 2, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, type, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, callback, IS_CALLABLE, 1)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_MASK_EX(arginfo_class_GaragLib_GForkManager_GForkManager_run, 0, 0, MAY_BE_ARRAY|MAY_BE_FALSE)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GForkManager_GForkManager_wait, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, sec, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, usec, IS_LONG, 0, "100000")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GForkManager_GForkManager_kill, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_INFO(0, pid)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GForkManager_GForkManager_close, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GForkManager_GForkManager_isRoot, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GForkManager_GForkManager_call, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, type, IS_STRING, 0)
	ZEND_ARG_VARIADIC_TYPE_INFO(0, args, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_METHOD(GaragLib_GForkManager_GForkManager, __construct);
ZEND_METHOD(GaragLib_GForkManager_GForkManager, add);
ZEND_METHOD(GaragLib_GForkManager_GForkManager, setCallback);
ZEND_METHOD(GaragLib_GForkManager_GForkManager, run);
ZEND_METHOD(GaragLib_GForkManager_GForkManager, wait);
ZEND_METHOD(GaragLib_GForkManager_GForkManager, kill);
ZEND_METHOD(GaragLib_GForkManager_GForkManager, close);
ZEND_METHOD(GaragLib_GForkManager_GForkManager, isRoot);
ZEND_METHOD(GaragLib_GForkManager_GForkManager, call);

static const zend_function_entry class_GaragLib_GForkManager_GForkManager_methods[] = {
	ZEND_ME(GaragLib_GForkManager_GForkManager, __construct, arginfo_class_GaragLib_GForkManager_GForkManager___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GForkManager_GForkManager, add, arginfo_class_GaragLib_GForkManager_GForkManager_add, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GForkManager_GForkManager, setCallback, arginfo_class_GaragLib_GForkManager_GForkManager_setCallback, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GForkManager_GForkManager, run, arginfo_class_GaragLib_GForkManager_GForkManager_run, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GForkManager_GForkManager, wait, arginfo_class_GaragLib_GForkManager_GForkManager_wait, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GForkManager_GForkManager, kill, arginfo_class_GaragLib_GForkManager_GForkManager_kill, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GForkManager_GForkManager, close, arginfo_class_GaragLib_GForkManager_GForkManager_close, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GForkManager_GForkManager, isRoot, arginfo_class_GaragLib_GForkManager_GForkManager_isRoot, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GForkManager_GForkManager, call, arginfo_class_GaragLib_GForkManager_GForkManager_call, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_GaragLib_GForkManager_GForkManager(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GForkManager", "GForkManager", class_GaragLib_GForkManager_GForkManager_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, NULL, ZEND_ACC_NOT_SERIALIZABLE);
#else
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_NOT_SERIALIZABLE;
#endif

	return class_entry;
}
