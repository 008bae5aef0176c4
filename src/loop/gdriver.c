/* The GDriver classes. An object only names a driver; the loop owns the kernel objects. */

#include "src/loop/classes.h"
#include "src/loop/watcher.h"

#include "stubs/gdriver_arginfo.h"

#include <sys/epoll.h>

static struct {
	const gasync_driver *driver;
	zend_class_entry *ce;
} gasync_driver_classes[] = {
	{.driver = &gasync_driver_select},
	{.driver = &gasync_driver_epoll},
	{.driver = &gasync_driver_libev},
	{.driver = &gasync_driver_libevent},
};

void gasync_gdriver_minit(void)
{
	zend_class_entry *base = register_class_GaragLib_GAsync_GDriver_GDriver();

	gasync_driver_classes[0].ce = register_class_GaragLib_GAsync_GDriver_GStream(base);
	gasync_driver_classes[1].ce = register_class_GaragLib_GAsync_GDriver_GEPOLL(base);
	gasync_driver_classes[2].ce = register_class_GaragLib_GAsync_GDriver_GEV(base);
	gasync_driver_classes[3].ce = register_class_GaragLib_GAsync_GDriver_GEVENT(base);
}

static zend_object *gasync_driver_object_new(const gasync_driver *driver)
{
	size_t i = 0;
	zval object;

	while (gasync_driver_classes[i].driver != driver) {
		i++;
	}
	object_init_ex(&object, gasync_driver_classes[i].ce);
	return Z_OBJ(object);
}

/* Each class is named after its driver. */
static zend_string *gasync_driver_name(const zend_execute_data *execute_data)
{
	const char *name = strrchr(ZSTR_VAL(EX(func)->common.scope->name), '\\') + 1;

	return zend_string_init(name, strlen(name), false);
}

/* Terminals can be waited on, and /dev/null cannot. Only the kernel knows which devices can. */
static bool gasync_device_pollable(int fd)
{
	struct epoll_event event = {0};
	int epoll = epoll_create1(EPOLL_CLOEXEC);
	bool pollable = epoll >= 0 && epoll_ctl(epoll, EPOLL_CTL_ADD, fd, &event) == 0;

	if (epoll >= 0) {
		close(epoll);
	}
	return pollable;
}

int gasync_pollable_fd(php_stream *stream)
{
	const php_stream_ops *ops = stream->ops;
	php_stream_statbuf status;
	int fd = -1;

	/* The type comes first, because casting php://temp would turn it into a file. */
	if (php_stream_is(stream, PHP_STREAM_IS_USERSPACE) || !ops->cast || !ops->stat || ops->stat(stream, &status) != 0
		|| S_ISREG(status.sb.st_mode) || S_ISDIR(status.sb.st_mode) || S_ISBLK(status.sb.st_mode)) {
		return -1;
	}

	/* A TLS stream's cast reads ahead through its filters, unless the buffer looks occupied. */
	stream->writepos++;
	int result = ops->cast(stream, PHP_STREAM_AS_FD_FOR_SELECT, (void **) &fd);
	stream->writepos--;

	if (result != SUCCESS || fd < 0) {
		return -1;
	}
	return S_ISSOCK(status.sb.st_mode) || S_ISFIFO(status.sb.st_mode) || gasync_device_pollable(fd) ? fd : -1;
}

ZEND_METHOD(GaragLib_GAsync_GAsync, getDriver)
{
	gasync_poll_state *poll = &GASYNC_G(poll);

	ZEND_PARSE_PARAMETERS_NONE();

	if (!gasync_loop_usable() || !gasync_poll_driver()) {
		RETURN_THROWS();
	}
	if (!poll->driver_object) {
		poll->driver_object = gasync_driver_object_new(poll->driver);
	}
	RETURN_OBJ_COPY(poll->driver_object);
}

ZEND_METHOD(GaragLib_GAsync_GDriver_GDriver, getDriver)
{
	zend_string *name = NULL;

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		Z_PARAM_STR_OR_NULL(name)
	ZEND_PARSE_PARAMETERS_END();

	const gasync_driver *driver = gasync_driver_find(name);
	if (driver) {
		RETURN_OBJ(gasync_driver_object_new(driver));
	}
}

ZEND_METHOD(GaragLib_GAsync_GDriver_GDriver, isPollable)
{
	zval *value;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ZVAL(value)
	ZEND_PARSE_PARAMETERS_END();

	php_stream *stream = gasync_stream_from_zval(value);
	if (!stream) {
		zend_argument_type_error(1, "must be an open stream, %s given", zend_zval_type_name(value));
		RETURN_THROWS();
	}
	RETURN_BOOL(gasync_pollable_fd(stream) >= 0);
}

ZEND_METHOD(GaragLib_GAsync_GDriver_GDriver, close)
{
	ZEND_PARSE_PARAMETERS_NONE();

	if (Z_OBJ_P(ZEND_THIS) == GASYNC_G(poll).driver_object) {
		gasync_poll_close();
	}
}

ZEND_METHOD(GaragLib_GAsync_GDriver_GStream, getName)
{
	ZEND_PARSE_PARAMETERS_NONE();

	RETURN_STR(gasync_driver_name(execute_data));
}

ZEND_METHOD(GaragLib_GAsync_GDriver_GEV, __construct)
{
	ZEND_PARSE_PARAMETERS_NONE();

	zend_string *name = gasync_driver_name(execute_data);
	gasync_driver_find(name);
	zend_string_release(name);
}
