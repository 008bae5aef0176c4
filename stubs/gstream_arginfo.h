/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 833b65f1db4c5060c7a3192e4d2684da88077da2 */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GStream_hasResult, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GStream_getResult, 0, 0, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GStream_dispatch, 0, 0, _IS_BOOL, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, stream, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, type, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GStream_idle, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GAsync_GStreamMulti___construct, 0, 0, 1)
	ZEND_ARG_TYPE_INFO(0, stream, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, returnAll, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GStreamMulti_addGStream, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, gstream, GaragLib\\GAsync\\GStream, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GAsync_GStreamMulti_hasResult arginfo_class_GaragLib_GAsync_GStream_hasResult

#define arginfo_class_GaragLib_GAsync_GStreamMulti_getResult arginfo_class_GaragLib_GAsync_GStream_getResult

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GAsync_GFiber___construct, 0, 0, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, callback, IS_CALLABLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GFiber_setCallback, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, callback, IS_CALLABLE, 1)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GFiber_resume, 0, 0, IS_MIXED, 0)
	ZEND_ARG_VARIADIC_TYPE_INFO(0, args, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_METHOD(GaragLib_GAsync_GStream, hasResult);
ZEND_METHOD(GaragLib_GAsync_GStream, getResult);
ZEND_METHOD(GaragLib_GAsync_GStream, dispatch);
ZEND_METHOD(GaragLib_GAsync_GStream, idle);
ZEND_METHOD(GaragLib_GAsync_GStreamMulti, __construct);
ZEND_METHOD(GaragLib_GAsync_GStreamMulti, addGStream);
ZEND_METHOD(GaragLib_GAsync_GStreamMulti, hasResult);
ZEND_METHOD(GaragLib_GAsync_GStreamMulti, getResult);
ZEND_METHOD(GaragLib_GAsync_GFiber, __construct);
ZEND_METHOD(GaragLib_GAsync_GFiber, setCallback);
ZEND_METHOD(GaragLib_GAsync_GFiber, resume);

static const zend_function_entry class_GaragLib_GAsync_GStream_methods[] = {
	ZEND_ME(GaragLib_GAsync_GStream, hasResult, arginfo_class_GaragLib_GAsync_GStream_hasResult, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_GStream, getResult, arginfo_class_GaragLib_GAsync_GStream_getResult, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_GStream, dispatch, arginfo_class_GaragLib_GAsync_GStream_dispatch, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_GStream, idle, arginfo_class_GaragLib_GAsync_GStream_idle, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static const zend_function_entry class_GaragLib_GAsync_GStreamMulti_methods[] = {
	ZEND_ME(GaragLib_GAsync_GStreamMulti, __construct, arginfo_class_GaragLib_GAsync_GStreamMulti___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_GStreamMulti, addGStream, arginfo_class_GaragLib_GAsync_GStreamMulti_addGStream, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_GStreamMulti, hasResult, arginfo_class_GaragLib_GAsync_GStreamMulti_hasResult, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_GStreamMulti, getResult, arginfo_class_GaragLib_GAsync_GStreamMulti_getResult, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static const zend_function_entry class_GaragLib_GAsync_GFiber_methods[] = {
	ZEND_ME(GaragLib_GAsync_GFiber, __construct, arginfo_class_GaragLib_GAsync_GFiber___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_GFiber, setCallback, arginfo_class_GaragLib_GAsync_GFiber_setCallback, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_GFiber, resume, arginfo_class_GaragLib_GAsync_GFiber_resume, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_GaragLib_GAsync_GStream(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync", "GStream", class_GaragLib_GAsync_GStream_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, NULL, 0);
#else
	class_entry = zend_register_internal_class_ex(&ce, NULL);
#endif

	zval property_result_default_value;
	ZVAL_NULL(&property_result_default_value);
	zend_string *property_result_name = zend_string_init("result", sizeof("result") - 1, 1);
	zend_declare_typed_property(class_entry, property_result_name, &property_result_default_value, ZEND_ACC_PROTECTED, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_ANY));
	zend_string_release(property_result_name);

	return class_entry;
}

static zend_class_entry *register_class_GaragLib_GAsync_GStreamMulti(zend_class_entry *class_entry_GaragLib_GAsync_GStream)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync", "GStreamMulti", class_GaragLib_GAsync_GStreamMulti_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, class_entry_GaragLib_GAsync_GStream, 0);
#else
	class_entry = zend_register_internal_class_ex(&ce, class_entry_GaragLib_GAsync_GStream);
#endif

	zval property_members_default_value;
	ZVAL_EMPTY_ARRAY(&property_members_default_value);
	zend_string *property_members_name = zend_string_init("members", sizeof("members") - 1, 1);
	zend_declare_typed_property(class_entry, property_members_name, &property_members_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_ARRAY));
	zend_string_release(property_members_name);

	zval property_returnAll_default_value;
	ZVAL_FALSE(&property_returnAll_default_value);
	zend_string *property_returnAll_name = zend_string_init("returnAll", sizeof("returnAll") - 1, 1);
	zend_declare_typed_property(class_entry, property_returnAll_name, &property_returnAll_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_BOOL));
	zend_string_release(property_returnAll_name);

	return class_entry;
}

static zend_class_entry *register_class_GaragLib_GAsync_GFiber(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync", "GFiber", class_GaragLib_GAsync_GFiber_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, NULL, 0);
#else
	class_entry = zend_register_internal_class_ex(&ce, NULL);
#endif

	zval property_callback_default_value;
	ZVAL_NULL(&property_callback_default_value);
	zend_string *property_callback_name = zend_string_init("callback", sizeof("callback") - 1, 1);
	zend_string *property_callback_class_Closure = zend_string_init("Closure", sizeof("Closure")-1, 1);
	zend_declare_typed_property(class_entry, property_callback_name, &property_callback_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_callback_class_Closure, 0, MAY_BE_NULL));
	zend_string_release(property_callback_name);

	return class_entry;
}
