/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 66d134184a54ec47b19cb8a056b197d00bbf7281 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GSocketManager_GSocketManager___construct, 0, 0, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, timeout, IS_LONG, 1, "1000")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GSocketManager_GSocketManager_createServerSocket, 0, 0, 1)
	ZEND_ARG_TYPE_INFO(0, ip, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(1, port, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, type, IS_STRING, 0, "\'tcp\'")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, buffersize, IS_LONG, 0, "GaragLib\\GSocketManager\\GSocketManager::default_buffer_size")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, backlog, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_GaragLib_GSocketManager_GSocketManager_createClientSocket, 0, 0, 2)
	ZEND_ARG_TYPE_INFO(0, ip, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, port, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, type, IS_STRING, 0, "\'tcp\'")
	ZEND_ARG_TYPE_MASK(0, timeout, MAY_BE_LONG|MAY_BE_DOUBLE, "30")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, buffersize, IS_LONG, 0, "GaragLib\\GSocketManager\\GSocketManager::default_buffer_size")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GSocketManager_GSocketManager_createSocketPair, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GSocketManager_GSocketManager_addSocket, 0, 1, IS_VOID, 0)
	ZEND_ARG_INFO(0, socket)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, buffersize, IS_LONG, 0, "GaragLib\\GSocketManager\\GSocketManager::default_buffer_size")
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GSocketManager_GSocketManager_getSockets arginfo_class_GaragLib_GSocketManager_GSocketManager_createSocketPair

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GSocketManager_GSocketManager_send, 0, 2, IS_VOID, 0)
	ZEND_ARG_INFO(0, socket)
	ZEND_ARG_TYPE_INFO(0, data, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, peer, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GSocketManager_GSocketManager_read, 0, 1, IS_STRING, 1)
	ZEND_ARG_INFO(0, socket)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, clear, _IS_BOOL, 0, "true")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GSocketManager_GSocketManager_close, 0, 1, IS_VOID, 0)
	ZEND_ARG_INFO(0, socket)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GSocketManager_GSocketManager_end, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GSocketManager_GSocketManager_delSocket arginfo_class_GaragLib_GSocketManager_GSocketManager_close

#define arginfo_class_GaragLib_GSocketManager_GSocketManager_dellAllSockets arginfo_class_GaragLib_GSocketManager_GSocketManager_end

#define arginfo_class_GaragLib_GSocketManager_GSocketManager_fork arginfo_class_GaragLib_GSocketManager_GSocketManager_end

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GSocketManager_GSocketManager_getQueuedBytes, 0, 1, IS_LONG, 0)
	ZEND_ARG_INFO(0, socket)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GSocketManager_GSocketManager_waitForDrain, 0, 1, IS_VOID, 0)
	ZEND_ARG_INFO(0, socket)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, bytes, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GSocketManager_GSocketManager_setSocketLimits, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, sendBytes, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, receiveBytes, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, closeTimeout, IS_DOUBLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_GaragLib_GSocketManager_GSocketManager_setOnAcceptCallback, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, callback, IS_CALLABLE, 1)
ZEND_END_ARG_INFO()

#define arginfo_class_GaragLib_GSocketManager_GSocketManager_setOnConnectCallback arginfo_class_GaragLib_GSocketManager_GSocketManager_setOnAcceptCallback

#define arginfo_class_GaragLib_GSocketManager_GSocketManager_setOnReceiveCallback arginfo_class_GaragLib_GSocketManager_GSocketManager_setOnAcceptCallback

#define arginfo_class_GaragLib_GSocketManager_GSocketManager_setOnErrorCallback arginfo_class_GaragLib_GSocketManager_GSocketManager_setOnAcceptCallback

#define arginfo_class_GaragLib_GSocketManager_GSocketManager_setOnDisconnectCallback arginfo_class_GaragLib_GSocketManager_GSocketManager_setOnAcceptCallback

#define arginfo_class_GaragLib_GSocketManager_GSocketManager_setOnIdleCallback arginfo_class_GaragLib_GSocketManager_GSocketManager_setOnAcceptCallback

ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, __construct);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, createServerSocket);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, createClientSocket);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, createSocketPair);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, addSocket);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, getSockets);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, send);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, read);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, close);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, end);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, delSocket);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, dellAllSockets);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, fork);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, getQueuedBytes);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, waitForDrain);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, setSocketLimits);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, setOnAcceptCallback);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, setOnConnectCallback);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, setOnReceiveCallback);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, setOnErrorCallback);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, setOnDisconnectCallback);
ZEND_METHOD(GaragLib_GSocketManager_GSocketManager, setOnIdleCallback);

static const zend_function_entry class_GaragLib_GSocketManager_GSocketManager_methods[] = {
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, __construct, arginfo_class_GaragLib_GSocketManager_GSocketManager___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, createServerSocket, arginfo_class_GaragLib_GSocketManager_GSocketManager_createServerSocket, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, createClientSocket, arginfo_class_GaragLib_GSocketManager_GSocketManager_createClientSocket, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, createSocketPair, arginfo_class_GaragLib_GSocketManager_GSocketManager_createSocketPair, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, addSocket, arginfo_class_GaragLib_GSocketManager_GSocketManager_addSocket, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, getSockets, arginfo_class_GaragLib_GSocketManager_GSocketManager_getSockets, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, send, arginfo_class_GaragLib_GSocketManager_GSocketManager_send, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, read, arginfo_class_GaragLib_GSocketManager_GSocketManager_read, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, close, arginfo_class_GaragLib_GSocketManager_GSocketManager_close, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, end, arginfo_class_GaragLib_GSocketManager_GSocketManager_end, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, delSocket, arginfo_class_GaragLib_GSocketManager_GSocketManager_delSocket, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, dellAllSockets, arginfo_class_GaragLib_GSocketManager_GSocketManager_dellAllSockets, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, fork, arginfo_class_GaragLib_GSocketManager_GSocketManager_fork, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, getQueuedBytes, arginfo_class_GaragLib_GSocketManager_GSocketManager_getQueuedBytes, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, waitForDrain, arginfo_class_GaragLib_GSocketManager_GSocketManager_waitForDrain, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, setSocketLimits, arginfo_class_GaragLib_GSocketManager_GSocketManager_setSocketLimits, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, setOnAcceptCallback, arginfo_class_GaragLib_GSocketManager_GSocketManager_setOnAcceptCallback, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, setOnConnectCallback, arginfo_class_GaragLib_GSocketManager_GSocketManager_setOnConnectCallback, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, setOnReceiveCallback, arginfo_class_GaragLib_GSocketManager_GSocketManager_setOnReceiveCallback, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, setOnErrorCallback, arginfo_class_GaragLib_GSocketManager_GSocketManager_setOnErrorCallback, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, setOnDisconnectCallback, arginfo_class_GaragLib_GSocketManager_GSocketManager_setOnDisconnectCallback, ZEND_ACC_PUBLIC)
	ZEND_ME(GaragLib_GSocketManager_GSocketManager, setOnIdleCallback, arginfo_class_GaragLib_GSocketManager_GSocketManager_setOnIdleCallback, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_GaragLib_GSocketManager_GSocketManager(zend_class_entry *class_entry_GaragLib_GAsync_GStream)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "GaragLib\\GSocketManager", "GSocketManager", class_GaragLib_GSocketManager_GSocketManager_methods);
#if (PHP_VERSION_ID >= 80400)
	class_entry = zend_register_internal_class_with_flags(&ce, class_entry_GaragLib_GAsync_GStream, ZEND_ACC_NOT_SERIALIZABLE);
#else
	class_entry = zend_register_internal_class_ex(&ce, class_entry_GaragLib_GAsync_GStream);
	class_entry->ce_flags |= ZEND_ACC_NOT_SERIALIZABLE;
#endif

	zval const_default_buffer_size_value;
	ZVAL_LONG(&const_default_buffer_size_value, 1024);
	zend_string *const_default_buffer_size_name = zend_string_init_interned("default_buffer_size", sizeof("default_buffer_size") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_default_buffer_size_name, &const_default_buffer_size_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_default_buffer_size_name);

	return class_entry;
}
