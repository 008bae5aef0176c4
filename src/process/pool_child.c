#include "src/process/pool_child.h"

#include "src/process/child.h"
#include "src/process/message.h"

#include <fcntl.h>
#include <sys/socket.h>

/* Blocking, since a worker does nothing else. Gives false if the parent has gone or closed the pool. */
static bool gasync_child_transfer(int fd, char *bytes, size_t length, bool sending)
{
	while (length) {
		ssize_t count = sending ? send(fd, bytes, length, MSG_NOSIGNAL) : recv(fd, bytes, length, 0);

		if (count <= 0 && (count == 0 || errno != EINTR)) {
			return false;
		}
		bytes += MAX(count, 0);
		length -= (size_t) MAX(count, 0);
	}
	return true;
}

static zend_string *gasync_child_receive(int fd)
{
	gasync_message_header header;

	if (!gasync_child_transfer(fd, (char *) &header, sizeof(header), false)) {
		return NULL;
	}

	zend_string *message = zend_string_alloc(header.length, false);
	memcpy(ZSTR_VAL(message), &header, sizeof(header));
	ZSTR_VAL(message)[header.length] = '\0';
	return gasync_child_transfer(fd, ZSTR_VAL(message) + sizeof(header), header.length - sizeof(header), false)
		? message
		: NULL;
}

/* Takes over the request, and gives the reply; or NULL after exit(), and in a process that the job forked. */
static zend_string *gasync_child_answer(zend_object *job, zend_string *request)
{
	zval arguments, result;

	ZVAL_UNDEF(&arguments);
	ZVAL_UNDEF(&result);
	gasync_message_decode(request, &arguments);
	zend_string_release(request);
	if (!EG(exception)) {
		gasync_call_named(job, &result, 0, NULL, Z_ARRVAL(arguments));
	}

	if (gasync_child_is_copy()) {
		return NULL;
	}

	zend_string *reply = EG(exception) ? NULL : gasync_message_encode(&result);
	zval_ptr_dtor(&arguments);
	zval_ptr_dtor(&result);
	if (!EG(exception)) {
		return reply;
	}
	return gasync_is_exit(EG(exception)) ? NULL : gasync_message_encode_failure(gasync_exception_take());
}

void gasync_pool_child_main(void *context)
{
	const gasync_pool_child *child = context;
	int fd = child->fds[1];
	zend_string *message;

	close(child->fds[0]);
	fcntl(fd, F_SETFL, 0);
	/* A trace's arguments, such as closures, would keep most exceptions from being serialized. */
	EG(exception_ignore_args) = true;

	while ((message = gasync_child_receive(fd)) && (message = gasync_child_answer(child->job, message))
		&& gasync_child_transfer(fd, ZSTR_VAL(message), ZSTR_LEN(message), true) && !gasync_message_failed(message)) {
		zend_string_release(message);
	}
}
