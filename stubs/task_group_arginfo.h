/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: cacc038c57be46c6d35b6711405efb102f4fe8e8 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GAsync_TaskGroup___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_GaragLib_GAsync_TaskGroup_spawn, 0, 1, GaragLib\\GAsync\\Task, 0)
	ZEND_ARG_TYPE_INFO(0, job, IS_CALLABLE, 0)
	ZEND_ARG_VARIADIC_TYPE_INFO(0, args, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_TaskGroup_cancel, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_METHOD(GaragLib_GAsync_Task, __construct);
ZEND_METHOD(GaragLib_GAsync_TaskGroup, spawn);
ZEND_METHOD(GaragLib_GAsync_TaskGroup, cancel);

static const zend_function_entry class_GaragLib_GAsync_TaskGroup_methods[] = {
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("__construct", zim_GaragLib_GAsync_Task___construct, arginfo_class_GaragLib_GAsync_TaskGroup___construct, ZEND_ACC_PRIVATE, NULL, NULL)
#else
	ZEND_RAW_FENTRY("__construct", zim_GaragLib_GAsync_Task___construct, arginfo_class_GaragLib_GAsync_TaskGroup___construct, ZEND_ACC_PRIVATE)
#endif
	ZEND_ME(GaragLib_GAsync_TaskGroup, spawn, arginfo_class_GaragLib_GAsync_TaskGroup_spawn, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_TaskGroup, cancel, arginfo_class_GaragLib_GAsync_TaskGroup_cancel, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_GaragLib_GAsync_TaskGroup(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync", "TaskGroup", class_GaragLib_GAsync_TaskGroup_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, NULL, ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE);
#else
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
#endif

	return class_entry;
}
