/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: ac25af64c5f30d864a8d7a43e09c72e727ca9f60 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GForkManager_GWorker_run, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GForkManager_GWorker_wait, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, sec, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, usec, IS_LONG, 0, "100000")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GForkManager_GWorker_setSocketManager, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, smgr, GaragLib\\GSocketManager\\GSocketManager, 0)
	ZEND_ARG_INFO(0, sock)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GForkManager_GWorker_onAccept, 0, 0, 1)
	ZEND_ARG_INFO(0, sock)
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GForkManager_GWorker_onConnect arginfo_class_GaragLib_GForkManager_GWorker_onAccept

#define arginfo_class_GaragLib_GForkManager_GWorker_onDisconnect arginfo_class_GaragLib_GForkManager_GWorker_onAccept

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GForkManager_GWorker_onReceive, 0, 0, 2)
	ZEND_ARG_INFO(0, sock)
	ZEND_ARG_INFO(0, data)
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GForkManager_GWorker_onIdle arginfo_class_GaragLib_GForkManager_GWorker_run

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GForkManager_GFactoryWorker___construct, 0, 0, 1)
	ZEND_ARG_TYPE_INFO(0, className, IS_STRING, 0)
	ZEND_ARG_VARIADIC_TYPE_INFO(0, args, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_GaragLib_GForkManager_GFactoryWorker_getInstance, 0, 0, GaragLib\\GForkManager\\GWorker, 0)
ZEND_END_ARG_INFO()

ZEND_METHOD(GaragLib_GAsync_GAsync, run);
ZEND_METHOD(GaragLib_GForkManager_GWorker, setSocketManager);
ZEND_METHOD(GaragLib_GForkManager_GWorker, onAccept);
ZEND_METHOD(GaragLib_GForkManager_GWorker, onReceive);
ZEND_METHOD(GaragLib_GAsync_GStream, idle);
ZEND_METHOD(GaragLib_GForkManager_GFactoryWorker, __construct);
ZEND_METHOD(GaragLib_GForkManager_GFactoryWorker, getInstance);

static const zend_function_entry class_GaragLib_GForkManager_GWorker_methods[] = {
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("run", NULL, arginfo_class_GaragLib_GForkManager_GWorker_run, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT, NULL, NULL)
#else
	ZEND_RAW_FENTRY("run", NULL, arginfo_class_GaragLib_GForkManager_GWorker_run, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
#endif
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("wait", zim_GaragLib_GAsync_GAsync_run, arginfo_class_GaragLib_GForkManager_GWorker_wait, ZEND_ACC_PUBLIC, NULL, NULL)
#else
	ZEND_RAW_FENTRY("wait", zim_GaragLib_GAsync_GAsync_run, arginfo_class_GaragLib_GForkManager_GWorker_wait, ZEND_ACC_PUBLIC)
#endif
	ZEND_ME(GaragLib_GForkManager_GWorker, setSocketManager, arginfo_class_GaragLib_GForkManager_GWorker_setSocketManager, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GForkManager_GWorker, onAccept, arginfo_class_GaragLib_GForkManager_GWorker_onAccept, ZEND_ACC_PUBLIC)
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("onConnect", zim_GaragLib_GForkManager_GWorker_onAccept, arginfo_class_GaragLib_GForkManager_GWorker_onConnect, ZEND_ACC_PUBLIC, NULL, NULL)
#else
	ZEND_RAW_FENTRY("onConnect", zim_GaragLib_GForkManager_GWorker_onAccept, arginfo_class_GaragLib_GForkManager_GWorker_onConnect, ZEND_ACC_PUBLIC)
#endif
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("onDisconnect", zim_GaragLib_GForkManager_GWorker_onAccept, arginfo_class_GaragLib_GForkManager_GWorker_onDisconnect, ZEND_ACC_PUBLIC, NULL, NULL)
#else
	ZEND_RAW_FENTRY("onDisconnect", zim_GaragLib_GForkManager_GWorker_onAccept, arginfo_class_GaragLib_GForkManager_GWorker_onDisconnect, ZEND_ACC_PUBLIC)
#endif
	ZEND_ME(GaragLib_GForkManager_GWorker, onReceive, arginfo_class_GaragLib_GForkManager_GWorker_onReceive, ZEND_ACC_PUBLIC)
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("onIdle", zim_GaragLib_GAsync_GStream_idle, arginfo_class_GaragLib_GForkManager_GWorker_onIdle, ZEND_ACC_PUBLIC, NULL, NULL)
#else
	ZEND_RAW_FENTRY("onIdle", zim_GaragLib_GAsync_GStream_idle, arginfo_class_GaragLib_GForkManager_GWorker_onIdle, ZEND_ACC_PUBLIC)
#endif
	ZEND_FE_END
};

static const zend_function_entry class_GaragLib_GForkManager_GFactoryWorker_methods[] = {
	ZEND_ME(GaragLib_GForkManager_GFactoryWorker, __construct, arginfo_class_GaragLib_GForkManager_GFactoryWorker___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GForkManager_GFactoryWorker, getInstance, arginfo_class_GaragLib_GForkManager_GFactoryWorker_getInstance, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_GaragLib_GForkManager_GWorker(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GForkManager", "GWorker", class_GaragLib_GForkManager_GWorker_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, NULL, ZEND_ACC_ABSTRACT);
#else
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_ABSTRACT;
#endif

	zval property_smngr_default_value;
	ZVAL_UNDEF(&property_smngr_default_value);
	zend_string *property_smngr_name = zend_string_init("smngr", sizeof("smngr") - 1, 1);
	zend_string *property_smngr_class_GaragLib_GSocketManager_GSocketManager = zend_string_init("GaragLib\\GSocketManager\\GSocketManager", sizeof("GaragLib\\GSocketManager\\GSocketManager")-1, 1);
	zend_declare_typed_property(class_entry, property_smngr_name, &property_smngr_default_value, ZEND_ACC_PROTECTED, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_smngr_class_GaragLib_GSocketManager_GSocketManager, 0, 0));
	zend_string_release(property_smngr_name);

	zval property_root_sock_default_value;
	ZVAL_UNDEF(&property_root_sock_default_value);
	zend_string *property_root_sock_name = zend_string_init("root_sock", sizeof("root_sock") - 1, 1);
	zend_declare_typed_property(class_entry, property_root_sock_name, &property_root_sock_default_value, ZEND_ACC_PROTECTED, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_ANY));
	zend_string_release(property_root_sock_name);

	return class_entry;
}

static zend_class_entry *register_class_GaragLib_GForkManager_GFactoryWorker(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GForkManager", "GFactoryWorker", class_GaragLib_GForkManager_GFactoryWorker_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, NULL, 0);
#else
	class_entry = zend_register_internal_class_ex(&ce, NULL);
#endif

	zval property_className_default_value;
	ZVAL_UNDEF(&property_className_default_value);
	zend_string *property_className_name = zend_string_init("className", sizeof("className") - 1, 1);
	zend_declare_typed_property(class_entry, property_className_name, &property_className_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_className_name);

	zval property_args_default_value;
	ZVAL_UNDEF(&property_args_default_value);
	zend_string *property_args_name = zend_string_init("args", sizeof("args") - 1, 1);
	zend_declare_typed_property(class_entry, property_args_name, &property_args_default_value, ZEND_ACC_PRIVATE, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_ARRAY));
	zend_string_release(property_args_name);

	return class_entry;
}
