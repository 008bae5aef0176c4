/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: cf5ef9df89b9ab99f46c0c5bb74fe3d35c530ac2 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GAsync_GTimer___construct, 0, 0, 2)
	ZEND_ARG_TYPE_MASK(0, duration, MAY_BE_LONG|MAY_BE_DOUBLE, NULL)
	ZEND_ARG_TYPE_INFO(0, repeat, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, callback, IS_CALLABLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GTimer_getDuration, 0, 0, IS_DOUBLE, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GAsync_GTimer_remaining arginfo_class_GaragLib_GAsync_GTimer_getDuration

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GTimer_setCallback, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, callback, IS_CALLABLE, 1)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GTimer_start, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GAsync_GTimer_stop arginfo_class_GaragLib_GAsync_GTimer_start

#define arginfo_class_GaragLib_GAsync_GTimer_clear arginfo_class_GaragLib_GAsync_GTimer_start

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GAsync_GTimer_dispatch, 0, 0, _IS_BOOL, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, stream, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, type, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GAsync_GTimer_idle arginfo_class_GaragLib_GAsync_GTimer_start

#define arginfo_class_GaragLib_GAsync_GTimer_eventTimer arginfo_class_GaragLib_GAsync_GTimer_start

ZEND_METHOD(GaragLib_GAsync_GTimer, __construct);
ZEND_METHOD(GaragLib_GAsync_GTimer, getDuration);
ZEND_METHOD(GaragLib_GAsync_GTimer, remaining);
ZEND_METHOD(GaragLib_GAsync_GTimer, setCallback);
ZEND_METHOD(GaragLib_GAsync_GTimer, start);
ZEND_METHOD(GaragLib_GAsync_GTimer, stop);
ZEND_METHOD(GaragLib_GAsync_GTimer, clear);
ZEND_METHOD(GaragLib_GAsync_GTimer, dispatch);
ZEND_METHOD(GaragLib_GAsync_GTimer, idle);

static const zend_function_entry class_GaragLib_GAsync_GTimer_methods[] = {
	ZEND_ME(GaragLib_GAsync_GTimer, __construct, arginfo_class_GaragLib_GAsync_GTimer___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_GTimer, getDuration, arginfo_class_GaragLib_GAsync_GTimer_getDuration, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_GTimer, remaining, arginfo_class_GaragLib_GAsync_GTimer_remaining, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_GTimer, setCallback, arginfo_class_GaragLib_GAsync_GTimer_setCallback, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_GTimer, start, arginfo_class_GaragLib_GAsync_GTimer_start, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_GTimer, stop, arginfo_class_GaragLib_GAsync_GTimer_stop, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_GTimer, clear, arginfo_class_GaragLib_GAsync_GTimer_clear, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_GTimer, dispatch, arginfo_class_GaragLib_GAsync_GTimer_dispatch, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GAsync_GTimer, idle, arginfo_class_GaragLib_GAsync_GTimer_idle, ZEND_ACC_PUBLIC)
#if (PHP_VERSION_ID >= 80400)
	ZEND_RAW_FENTRY("eventTimer", zim_GaragLib_GAsync_GTimer_idle, arginfo_class_GaragLib_GAsync_GTimer_eventTimer, ZEND_ACC_PUBLIC, NULL, NULL)
#else
	ZEND_RAW_FENTRY("eventTimer", zim_GaragLib_GAsync_GTimer_idle, arginfo_class_GaragLib_GAsync_GTimer_eventTimer, ZEND_ACC_PUBLIC)
#endif
	ZEND_FE_END
};

static zend_class_entry *register_class_GaragLib_GAsync_GTimer(zend_class_entry *class_entry_GaragLib_GAsync_GStream)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GAsync", "GTimer", class_GaragLib_GAsync_GTimer_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, class_entry_GaragLib_GAsync_GStream, ZEND_ACC_NOT_SERIALIZABLE);
#else
	class_entry = zend_register_internal_class_ex(&ce, class_entry_GaragLib_GAsync_GStream);
	class_entry->ce_flags |= ZEND_ACC_NOT_SERIALIZABLE;
#endif

	return class_entry;
}
