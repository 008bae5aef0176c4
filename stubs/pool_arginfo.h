/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 6dcabe62d562ebc3fe1ccbd6bfb8648e10dd0c35 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GAsync_Pool___construct, 0, 0, 2)
	ZEND_ARG_TYPE_INFO(0, open, IS_CALLABLE, 0)
	ZEND_ARG_TYPE_INFO(0, size, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, check, IS_CALLABLE, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, reset, IS_CALLABLE, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, acquireTimeout, IS_DOUBLE, 0, "30.0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_Pool_with, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, body, IS_CALLABLE, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_Pool_close, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_METHOD(GaragLib_GAsync_Pool, __construct);
ZEND_METHOD(GaragLib_GAsync_Pool, with);
ZEND_METHOD(GaragLib_GAsync_Pool, close);

static const zend_function_entry class_GaragLib_GAsync_Pool_methods[] = {
	ZEND_ME(GaragLib_GAsync_Pool, __construct, arginfo_class_GaragLib_GAsync_Pool___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_Pool, with, arginfo_class_GaragLib_GAsync_Pool_with, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_Pool, close, arginfo_class_GaragLib_GAsync_Pool_close, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_GaragLib_GAsync_Pool(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync", "Pool", class_GaragLib_GAsync_Pool_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, NULL, ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE);
#else
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
#endif

	return class_entry;
}
