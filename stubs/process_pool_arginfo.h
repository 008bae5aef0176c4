/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 4a164ceaa717b4898e149ddf061e815ff8a5c290 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GAsync_ProcessPool___construct, 0, 0, 2)
	ZEND_ARG_TYPE_INFO(0, job, IS_CALLABLE, 0)
	ZEND_ARG_TYPE_INFO(0, size, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_ProcessPool___invoke, 0, 0, IS_MIXED, 0)
	ZEND_ARG_VARIADIC_TYPE_INFO(0, args, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_ProcessPool_close, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_METHOD(GaragLib_GAsync_ProcessPool, __construct);
ZEND_METHOD(GaragLib_GAsync_ProcessPool, __invoke);
ZEND_METHOD(GaragLib_GAsync_ProcessPool, close);

static const zend_function_entry class_GaragLib_GAsync_ProcessPool_methods[] = {
	ZEND_ME(GaragLib_GAsync_ProcessPool, __construct, arginfo_class_GaragLib_GAsync_ProcessPool___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_ProcessPool, __invoke, arginfo_class_GaragLib_GAsync_ProcessPool___invoke, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_ProcessPool, close, arginfo_class_GaragLib_GAsync_ProcessPool_close, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_GaragLib_GAsync_ProcessPool(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync", "ProcessPool", class_GaragLib_GAsync_ProcessPool_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, NULL, ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE);
#else
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
#endif

	return class_entry;
}
