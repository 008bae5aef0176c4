/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 207200a6ba922332566564a3bb5ab2de09a6fdb2 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GAsync_Semaphore___construct, 0, 0, 1)
	ZEND_ARG_TYPE_INFO(0, permits, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_Semaphore_with, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, body, IS_CALLABLE, 0)
ZEND_END_ARG_INFO()

ZEND_METHOD(GaragLib_GAsync_Semaphore, __construct);
ZEND_METHOD(GaragLib_GAsync_Semaphore, with);

static const zend_function_entry class_GaragLib_GAsync_Semaphore_methods[] = {
	ZEND_ME(GaragLib_GAsync_Semaphore, __construct, arginfo_class_GaragLib_GAsync_Semaphore___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_Semaphore, with, arginfo_class_GaragLib_GAsync_Semaphore_with, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_GaragLib_GAsync_Semaphore(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync", "Semaphore", class_GaragLib_GAsync_Semaphore_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, NULL, ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE);
#else
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
#endif

	return class_entry;
}
