/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 14fbb39ec3be000ef86eceff31fa64d8c0d3b490 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GAsync_Task___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_Task_await, 0, 0, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_Task_cancel, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_Task_isDone, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_METHOD(GaragLib_GAsync_Task, __construct);
ZEND_METHOD(GaragLib_GAsync_Task, await);
ZEND_METHOD(GaragLib_GAsync_Task, cancel);
ZEND_METHOD(GaragLib_GAsync_Task, isDone);

static const zend_function_entry class_GaragLib_GAsync_Task_methods[] = {
	ZEND_ME(GaragLib_GAsync_Task, __construct, arginfo_class_GaragLib_GAsync_Task___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(GaragLib_GAsync_Task, await, arginfo_class_GaragLib_GAsync_Task_await, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_Task, cancel, arginfo_class_GaragLib_GAsync_Task_cancel, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_Task, isDone, arginfo_class_GaragLib_GAsync_Task_isDone, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_GaragLib_GAsync_Task(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync", "Task", class_GaragLib_GAsync_Task_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, NULL, ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE);
#else
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
#endif

	return class_entry;
}
