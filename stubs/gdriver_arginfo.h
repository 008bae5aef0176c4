/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: e91ad892ed5aaf59e0b0c528d903d3a978efef39 */

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_GaragLib_GAsync_GDriver_GDriver_getDriver, 0, 0, GaragLib\\GAsync\\GDriver\\GDriver, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GDriver_GDriver_getName, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GDriver_GDriver_isPollable, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_INFO(0, stream)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GDriver_GDriver_close, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GAsync_GDriver_GStream_getName arginfo_class_GaragLib_GAsync_GDriver_GDriver_getName

#define arginfo_class_GaragLib_GAsync_GDriver_GEPOLL_getName arginfo_class_GaragLib_GAsync_GDriver_GDriver_getName

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GAsync_GDriver_GEV___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GAsync_GDriver_GEV_getName arginfo_class_GaragLib_GAsync_GDriver_GDriver_getName

#define arginfo_class_GaragLib_GAsync_GDriver_GEVENT___construct arginfo_class_GaragLib_GAsync_GDriver_GEV___construct

#define arginfo_class_GaragLib_GAsync_GDriver_GEVENT_getName arginfo_class_GaragLib_GAsync_GDriver_GDriver_getName

ZEND_METHOD(GaragLib_GAsync_GDriver_GDriver, getDriver);
ZEND_METHOD(GaragLib_GAsync_GDriver_GDriver, isPollable);
ZEND_METHOD(GaragLib_GAsync_GDriver_GDriver, close);
ZEND_METHOD(GaragLib_GAsync_GDriver_GStream, getName);
ZEND_METHOD(GaragLib_GAsync_GDriver_GEV, __construct);

static const zend_function_entry class_GaragLib_GAsync_GDriver_GDriver_methods[] = {
	ZEND_ME(GaragLib_GAsync_GDriver_GDriver, getDriver, arginfo_class_GaragLib_GAsync_GDriver_GDriver_getDriver, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("getName", NULL, arginfo_class_GaragLib_GAsync_GDriver_GDriver_getName, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT, NULL, NULL)
#else
	ZEND_RAW_FENTRY("getName", NULL, arginfo_class_GaragLib_GAsync_GDriver_GDriver_getName, ZEND_ACC_PUBLIC|ZEND_ACC_ABSTRACT)
#endif
	ZEND_ME(GaragLib_GAsync_GDriver_GDriver, isPollable, arginfo_class_GaragLib_GAsync_GDriver_GDriver_isPollable, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(GaragLib_GAsync_GDriver_GDriver, close, arginfo_class_GaragLib_GAsync_GDriver_GDriver_close, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static const zend_function_entry class_GaragLib_GAsync_GDriver_GStream_methods[] = {
	ZEND_ME(GaragLib_GAsync_GDriver_GStream, getName, arginfo_class_GaragLib_GAsync_GDriver_GStream_getName, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static const zend_function_entry class_GaragLib_GAsync_GDriver_GEPOLL_methods[] = {
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("getName", zim_GaragLib_GAsync_GDriver_GStream_getName, arginfo_class_GaragLib_GAsync_GDriver_GEPOLL_getName, ZEND_ACC_PUBLIC, NULL, NULL)
#else
	ZEND_RAW_FENTRY("getName", zim_GaragLib_GAsync_GDriver_GStream_getName, arginfo_class_GaragLib_GAsync_GDriver_GEPOLL_getName, ZEND_ACC_PUBLIC)
#endif
	ZEND_FE_END
};

static const zend_function_entry class_GaragLib_GAsync_GDriver_GEV_methods[] = {
	ZEND_ME(GaragLib_GAsync_GDriver_GEV, __construct, arginfo_class_GaragLib_GAsync_GDriver_GEV___construct, ZEND_ACC_PUBLIC)
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("getName", zim_GaragLib_GAsync_GDriver_GStream_getName, arginfo_class_GaragLib_GAsync_GDriver_GEV_getName, ZEND_ACC_PUBLIC, NULL, NULL)
#else
	ZEND_RAW_FENTRY("getName", zim_GaragLib_GAsync_GDriver_GStream_getName, arginfo_class_GaragLib_GAsync_GDriver_GEV_getName, ZEND_ACC_PUBLIC)
#endif
	ZEND_FE_END
};

static const zend_function_entry class_GaragLib_GAsync_GDriver_GEVENT_methods[] = {
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("__construct", zim_GaragLib_GAsync_GDriver_GEV___construct, arginfo_class_GaragLib_GAsync_GDriver_GEVENT___construct, ZEND_ACC_PUBLIC, NULL, NULL)
#else
	ZEND_RAW_FENTRY("__construct", zim_GaragLib_GAsync_GDriver_GEV___construct, arginfo_class_GaragLib_GAsync_GDriver_GEVENT___construct, ZEND_ACC_PUBLIC)
#endif
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("getName", zim_GaragLib_GAsync_GDriver_GStream_getName, arginfo_class_GaragLib_GAsync_GDriver_GEVENT_getName, ZEND_ACC_PUBLIC, NULL, NULL)
#else
	ZEND_RAW_FENTRY("getName", zim_GaragLib_GAsync_GDriver_GStream_getName, arginfo_class_GaragLib_GAsync_GDriver_GEVENT_getName, ZEND_ACC_PUBLIC)
#endif
	ZEND_FE_END
};

static zend_class_entry *register_class_GaragLib_GAsync_GDriver_GDriver(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync\\GDriver", "GDriver", class_GaragLib_GAsync_GDriver_GDriver_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, NULL, ZEND_ACC_ABSTRACT);
#else
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_ABSTRACT;
#endif

	return class_entry;
}

static zend_class_entry *register_class_GaragLib_GAsync_GDriver_GStream(zend_class_entry *class_entry_GaragLib_GAsync_GDriver_GDriver)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync\\GDriver", "GStream", class_GaragLib_GAsync_GDriver_GStream_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, class_entry_GaragLib_GAsync_GDriver_GDriver, 0);
#else
	class_entry = zend_register_internal_class_ex(&ce, class_entry_GaragLib_GAsync_GDriver_GDriver);
#endif

	return class_entry;
}

static zend_class_entry *register_class_GaragLib_GAsync_GDriver_GEPOLL(zend_class_entry *class_entry_GaragLib_GAsync_GDriver_GDriver)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync\\GDriver", "GEPOLL", class_GaragLib_GAsync_GDriver_GEPOLL_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, class_entry_GaragLib_GAsync_GDriver_GDriver, 0);
#else
	class_entry = zend_register_internal_class_ex(&ce, class_entry_GaragLib_GAsync_GDriver_GDriver);
#endif

	return class_entry;
}

static zend_class_entry *register_class_GaragLib_GAsync_GDriver_GEV(zend_class_entry *class_entry_GaragLib_GAsync_GDriver_GDriver)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync\\GDriver", "GEV", class_GaragLib_GAsync_GDriver_GEV_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, class_entry_GaragLib_GAsync_GDriver_GDriver, 0);
#else
	class_entry = zend_register_internal_class_ex(&ce, class_entry_GaragLib_GAsync_GDriver_GDriver);
#endif

	return class_entry;
}

static zend_class_entry *register_class_GaragLib_GAsync_GDriver_GEVENT(zend_class_entry *class_entry_GaragLib_GAsync_GDriver_GDriver)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync\\GDriver", "GEVENT", class_GaragLib_GAsync_GDriver_GEVENT_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, class_entry_GaragLib_GAsync_GDriver_GDriver, 0);
#else
	class_entry = zend_register_internal_class_ex(&ce, class_entry_GaragLib_GAsync_GDriver_GDriver);
#endif

	return class_entry;
}
