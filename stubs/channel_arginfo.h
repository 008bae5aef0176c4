/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 8deff02939675f821b580913674dc309dda0a29a */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GAsync_Channel___construct, 0, 0, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, capacity, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_Channel_send, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_Channel_trySend, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_Channel_receive, 0, 0, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_Channel_close, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_Channel_count, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_GaragLib_GAsync_Channel_getIterator, 0, 0, Iterator, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_Channel_select, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, channels, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_METHOD(GaragLib_GAsync_Channel, __construct);
ZEND_METHOD(GaragLib_GAsync_Channel, send);
ZEND_METHOD(GaragLib_GAsync_Channel, trySend);
ZEND_METHOD(GaragLib_GAsync_Channel, receive);
ZEND_METHOD(GaragLib_GAsync_Channel, close);
ZEND_METHOD(GaragLib_GAsync_Channel, count);
ZEND_METHOD(GaragLib_GAsync_Channel, getIterator);
ZEND_METHOD(GaragLib_GAsync_Channel, select);

static const zend_function_entry class_GaragLib_GAsync_Channel_methods[] = {
	ZEND_ME(GaragLib_GAsync_Channel, __construct, arginfo_class_GaragLib_GAsync_Channel___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_Channel, send, arginfo_class_GaragLib_GAsync_Channel_send, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_Channel, trySend, arginfo_class_GaragLib_GAsync_Channel_trySend, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_Channel, receive, arginfo_class_GaragLib_GAsync_Channel_receive, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_Channel, close, arginfo_class_GaragLib_GAsync_Channel_close, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_Channel, count, arginfo_class_GaragLib_GAsync_Channel_count, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_Channel, getIterator, arginfo_class_GaragLib_GAsync_Channel_getIterator, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_Channel, select, arginfo_class_GaragLib_GAsync_Channel_select, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_GaragLib_GAsync_Channel(zend_class_entry *class_entry_Countable, zend_class_entry *class_entry_IteratorAggregate)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync", "Channel", class_GaragLib_GAsync_Channel_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, NULL, ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE);
#else
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
#endif
	zend_class_implements(class_entry, 2, class_entry_Countable, class_entry_IteratorAggregate);

	return class_entry;
}
