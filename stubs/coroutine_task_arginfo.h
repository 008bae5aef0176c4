/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: b2e19b0c8f983a69a5c29dd9e11cbef498910fc5 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GAsync_Coroutine_CoroutineTask_run, 0, 0, 1)
	ZEND_ARG_INFO(0, coroutine)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_GaragLib_GAsync_Coroutine_CoroutineTask_retBreak, 0, 0, GaragLib\\GAsync\\Coroutine\\CoroutineTaskReturnValue, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_GaragLib_GAsync_Coroutine_CoroutineTask_retContinue, 0, 0, GaragLib\\GAsync\\Coroutine\\CoroutineTaskReturnValue, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, value, IS_MIXED, 0, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GAsync_Coroutine_BuiltinCoroutineTask___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_GaragLib_GAsync_Coroutine_BuiltinCoroutineTask_run, 0, 1, GaragLib\\GAsync\\Coroutine\\CoroutineTaskReturnValue, 0)
	ZEND_ARG_INFO(0, coroutine)
ZEND_END_ARG_INFO()

ZEND_METHOD(GaragLib_GAsync_Coroutine_CoroutineTask, retBreak);
ZEND_METHOD(GaragLib_GAsync_Coroutine_CoroutineTask, retContinue);
ZEND_METHOD(GaragLib_GAsync_Task, __construct);
ZEND_METHOD(GaragLib_GAsync_Coroutine_BuiltinCoroutineTask, run);

static const zend_function_entry class_GaragLib_GAsync_Coroutine_CoroutineTask_methods[] = {
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("run", NULL, arginfo_class_GaragLib_GAsync_Coroutine_CoroutineTask_run, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT, NULL, NULL)
#else
	ZEND_RAW_FENTRY("run", NULL, arginfo_class_GaragLib_GAsync_Coroutine_CoroutineTask_run, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
#endif
	ZEND_ME(GaragLib_GAsync_Coroutine_CoroutineTask, retBreak, arginfo_class_GaragLib_GAsync_Coroutine_CoroutineTask_retBreak, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_Coroutine_CoroutineTask, retContinue, arginfo_class_GaragLib_GAsync_Coroutine_CoroutineTask_retContinue, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};

static const zend_function_entry class_GaragLib_GAsync_Coroutine_BuiltinCoroutineTask_methods[] = {
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("__construct", zim_GaragLib_GAsync_Task___construct, arginfo_class_GaragLib_GAsync_Coroutine_BuiltinCoroutineTask___construct, ZEND_ACC_PRIVATE, NULL, NULL)
#else
	ZEND_RAW_FENTRY("__construct", zim_GaragLib_GAsync_Task___construct, arginfo_class_GaragLib_GAsync_Coroutine_BuiltinCoroutineTask___construct, ZEND_ACC_PRIVATE)
#endif
	ZEND_ME(GaragLib_GAsync_Coroutine_BuiltinCoroutineTask, run, arginfo_class_GaragLib_GAsync_Coroutine_BuiltinCoroutineTask_run, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_GaragLib_GAsync_Coroutine_CoroutineTask(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync\\Coroutine", "CoroutineTask", class_GaragLib_GAsync_Coroutine_CoroutineTask_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, NULL, ZEND_ACC_ABSTRACT);
#else
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_ABSTRACT;
#endif

	return class_entry;
}

static zend_class_entry *register_class_GaragLib_GAsync_Coroutine_CoroutineTaskReturnValue(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync\\Coroutine", "CoroutineTaskReturnValue", NULL);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, NULL, ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES);
#else
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES;
#endif

	zval const_RET_BREAK_value;
	ZVAL_LONG(&const_RET_BREAK_value, 1);
	zend_string *const_RET_BREAK_name = zend_string_init_interned("RET_BREAK", sizeof("RET_BREAK") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_RET_BREAK_name, &const_RET_BREAK_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_RET_BREAK_name);

	zval const_RET_CONTINUE_value;
	ZVAL_LONG(&const_RET_CONTINUE_value, 2);
	zend_string *const_RET_CONTINUE_name = zend_string_init_interned("RET_CONTINUE", sizeof("RET_CONTINUE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_RET_CONTINUE_name, &const_RET_CONTINUE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_RET_CONTINUE_name);

	zval property_state_default_value;
	ZVAL_LONG(&property_state_default_value, 2);
	zend_string *property_state_name = zend_string_init("state", sizeof("state") - 1, 1);
	zend_declare_typed_property(class_entry, property_state_name, &property_state_default_value, ZEND_ACC_PUBLIC, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_state_name);

	zval property_value_default_value;
	ZVAL_NULL(&property_value_default_value);
	zend_string *property_value_name = zend_string_init("value", sizeof("value") - 1, 1);
	zend_declare_typed_property(class_entry, property_value_name, &property_value_default_value, ZEND_ACC_PUBLIC, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_ANY));
	zend_string_release(property_value_name);

	return class_entry;
}

static zend_class_entry *register_class_GaragLib_GAsync_Coroutine_BuiltinCoroutineTask(zend_class_entry *class_entry_GaragLib_GAsync_Coroutine_CoroutineTask)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync\\Coroutine", "BuiltinCoroutineTask", class_GaragLib_GAsync_Coroutine_BuiltinCoroutineTask_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, class_entry_GaragLib_GAsync_Coroutine_CoroutineTask, ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE);
#else
	class_entry = zend_register_internal_class_ex(&ce, class_entry_GaragLib_GAsync_Coroutine_CoroutineTask);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
#endif

	return class_entry;
}
