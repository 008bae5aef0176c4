/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 44c0fca2d7980d476962a62dd39dc98a63b0d262 */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage_attach, 0, 1, IS_VOID, 0)
	ZEND_ARG_INFO(0, resource)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, assoc, IS_MIXED, 0, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage_detach, 0, 1, IS_VOID, 0)
	ZEND_ARG_INFO(0, resource)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage_contains, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_INFO(0, resource)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage_offsetSet, 0, 2, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage_offsetGet, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage_offsetExists, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage_offsetUnset, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage_count, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage_toArray, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, data, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage_rewind, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage_valid, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage_key, 0, 0, IS_MIXED, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GResourceStorage_current arginfo_class_GaragLib_GResourceStorage_key

#define arginfo_class_GaragLib_GResourceStorage_next arginfo_class_GaragLib_GResourceStorage_rewind

#define arginfo_class_GaragLib_GResourceStorage_getInfo arginfo_class_GaragLib_GResourceStorage_key

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage_setInfo, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, info, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_GaragLib_GResourceStorage_getIterator, 0, 0, ArrayIterator, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage_removeAll, 0, 1, IS_LONG, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, storage, Traversable, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GResourceStorage_removeAllExcept arginfo_class_GaragLib_GResourceStorage_removeAll

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage___serialize, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage___unserialize, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, data, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage_serialize, 0, 0, IS_NEVER, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GResourceStorage_unserialize, 0, 1, IS_NEVER, 0)
	ZEND_ARG_TYPE_INFO(0, data, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_METHOD(GaragLib_GResourceStorage, attach);
ZEND_METHOD(GaragLib_GResourceStorage, detach);
ZEND_METHOD(GaragLib_GResourceStorage, contains);
ZEND_METHOD(GaragLib_GResourceStorage, offsetSet);
ZEND_METHOD(GaragLib_GResourceStorage, offsetGet);
ZEND_METHOD(GaragLib_GResourceStorage, offsetExists);
ZEND_METHOD(GaragLib_GResourceStorage, offsetUnset);
ZEND_METHOD(GaragLib_GResourceStorage, count);
ZEND_METHOD(GaragLib_GResourceStorage, toArray);
ZEND_METHOD(GaragLib_GResourceStorage, rewind);
ZEND_METHOD(GaragLib_GResourceStorage, valid);
ZEND_METHOD(GaragLib_GResourceStorage, key);
ZEND_METHOD(GaragLib_GResourceStorage, current);
ZEND_METHOD(GaragLib_GResourceStorage, next);
ZEND_METHOD(GaragLib_GResourceStorage, getInfo);
ZEND_METHOD(GaragLib_GResourceStorage, setInfo);
ZEND_METHOD(GaragLib_GResourceStorage, getIterator);
ZEND_METHOD(GaragLib_GResourceStorage, removeAll);
ZEND_METHOD(GaragLib_GResourceStorage, removeAllExcept);
ZEND_METHOD(GaragLib_GResourceStorage, __serialize);

static const zend_function_entry class_GaragLib_GResourceStorage_methods[] = {
	ZEND_ME(GaragLib_GResourceStorage, attach, arginfo_class_GaragLib_GResourceStorage_attach, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, detach, arginfo_class_GaragLib_GResourceStorage_detach, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, contains, arginfo_class_GaragLib_GResourceStorage_contains, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, offsetSet, arginfo_class_GaragLib_GResourceStorage_offsetSet, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, offsetGet, arginfo_class_GaragLib_GResourceStorage_offsetGet, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, offsetExists, arginfo_class_GaragLib_GResourceStorage_offsetExists, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, offsetUnset, arginfo_class_GaragLib_GResourceStorage_offsetUnset, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, count, arginfo_class_GaragLib_GResourceStorage_count, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, toArray, arginfo_class_GaragLib_GResourceStorage_toArray, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, rewind, arginfo_class_GaragLib_GResourceStorage_rewind, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, valid, arginfo_class_GaragLib_GResourceStorage_valid, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, key, arginfo_class_GaragLib_GResourceStorage_key, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, current, arginfo_class_GaragLib_GResourceStorage_current, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, next, arginfo_class_GaragLib_GResourceStorage_next, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, getInfo, arginfo_class_GaragLib_GResourceStorage_getInfo, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, setInfo, arginfo_class_GaragLib_GResourceStorage_setInfo, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, getIterator, arginfo_class_GaragLib_GResourceStorage_getIterator, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, removeAll, arginfo_class_GaragLib_GResourceStorage_removeAll, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, removeAllExcept, arginfo_class_GaragLib_GResourceStorage_removeAllExcept, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GResourceStorage, __serialize, arginfo_class_GaragLib_GResourceStorage___serialize, ZEND_ACC_PUBLIC)
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("__unserialize", zim_GaragLib_GResourceStorage___serialize, arginfo_class_GaragLib_GResourceStorage___unserialize, ZEND_ACC_PUBLIC, NULL, NULL)
#else
	ZEND_RAW_FENTRY("__unserialize", zim_GaragLib_GResourceStorage___serialize, arginfo_class_GaragLib_GResourceStorage___unserialize, ZEND_ACC_PUBLIC)
#endif
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("serialize", zim_GaragLib_GResourceStorage___serialize, arginfo_class_GaragLib_GResourceStorage_serialize, ZEND_ACC_PUBLIC, NULL, NULL)
#else
	ZEND_RAW_FENTRY("serialize", zim_GaragLib_GResourceStorage___serialize, arginfo_class_GaragLib_GResourceStorage_serialize, ZEND_ACC_PUBLIC)
#endif
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("unserialize", zim_GaragLib_GResourceStorage___serialize, arginfo_class_GaragLib_GResourceStorage_unserialize, ZEND_ACC_PUBLIC, NULL, NULL)
#else
	ZEND_RAW_FENTRY("unserialize", zim_GaragLib_GResourceStorage___serialize, arginfo_class_GaragLib_GResourceStorage_unserialize, ZEND_ACC_PUBLIC)
#endif
	ZEND_FE_END
};

static zend_class_entry *register_class_GaragLib_GResourceStorage(zend_class_entry *class_entry_Countable, zend_class_entry *class_entry_Iterator, zend_class_entry *class_entry_ArrayAccess)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib", "GResourceStorage", class_GaragLib_GResourceStorage_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, NULL, 0);
#else
	class_entry = zend_register_internal_class_ex(&ce, NULL);
#endif
	zend_class_implements(class_entry, 3, class_entry_Countable, class_entry_Iterator, class_entry_ArrayAccess);

	return class_entry;
}
