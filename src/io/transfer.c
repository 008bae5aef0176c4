#include "src/io/transfer.h"

#include "src/task/capture.h"

#include "ext/standard/file.h"

typedef struct gasync_transfer {
	gasync_capture *capture;
	uint32_t flags; /* The stream's own, of those that we set. */
} gasync_transfer;

#define GASYNC_TRANSFER_FLAGS (PHP_STREAM_FLAG_NO_FCLOSE | PHP_STREAM_FLAG_NO_BUFFER | PHP_STREAM_FLAG_SUPPRESS_ERRORS)

bool gasync_stream_encrypted(const gasync_stream *record)
{
	return record->socket && record->stream && record->inner->read != php_stream_socket_ops.read
		&& gasync_stream_tls_active(record->stream);
}

bool gasync_transfer_is_plain(const gasync_stream *record)
{
	const php_stream *stream = record->stream;
	const php_stream_context *context = PHP_STREAM_CONTEXT(stream);

	return record->inner && !record->transferring && !php_stream_is_filtered(stream) && !(context && context->notifier);
}

bool gasync_stream_unblock(php_stream *stream)
{
	if (!php_stream_is(stream, PHP_STREAM_IS_USERSPACE)) {
		php_stream_set_option(stream, PHP_STREAM_OPTION_BLOCKING, 0, NULL);
		return !EG(exception);
	}

	/* A wrapper need not have stream_set_option(), but PHP warns without it. Nor may that method free the stream. */
	gasync_capture *capture = gasync_capture_begin();
	uint32_t guard = ~stream->flags & PHP_STREAM_FLAG_NO_FCLOSE;

	stream->flags |= guard;
	php_stream_set_option(stream, PHP_STREAM_OPTION_BLOCKING, 0, NULL);
	stream->flags &= ~guard;

	zend_string *warning = gasync_capture_end(capture);
	if (warning) {
		zend_string_release(warning);
	}
	return !EG(exception);
}

static zend_always_inline gasync_transfer gasync_transfer_begin(gasync_stream *record, uint32_t flags)
{
	php_stream *stream = record->stream;
	gasync_transfer transfer = {gasync_capture_begin(), stream->flags & GASYNC_TRANSFER_FLAGS};

	if (UNEXPECTED(record->inner && !record->nonblocking)) {
		gasync_stream_unblock(stream);
		record->nonblocking = true;
	}
	/* Without its notice, a descriptor's failure is told by errno, and calls no error handler. */
	stream->flags |= flags | PHP_STREAM_FLAG_NO_FCLOSE | PHP_STREAM_FLAG_SUPPRESS_ERRORS;
	record->transferring = true;
	errno = 0;
	return transfer;
}

/* For a transfer that failed without a warning. Gives NULL if it only has to be tried again.
 * The code of a wrapper or filter may have left any number in errno. */
static ZEND_COLD zend_object *gasync_transfer_error(const php_stream *stream, const char *action, int code)
{
	bool wrapped = !stream || php_stream_is(stream, PHP_STREAM_IS_USERSPACE);

	if (wrapped || !code || code == EAGAIN) {
		return gasync_exception_new(
			spl_ce_RuntimeException, "Cannot %s the stream: its wrapper or filter reported a failure", action);
	}
	if (code == EINTR) {
		return NULL;
	}
	return gasync_exception_new(spl_ce_RuntimeException, "Cannot %s the stream: %s%s", action,
		php_stream_is_filtered(stream) ? "a filter failed, or " : "", strerror(code));
}

/* Gives the failure, if there was one. exit() in a wrapper is none, and stays pending. */
static zend_always_inline zend_object *gasync_transfer_end(
	gasync_stream *record, gasync_transfer transfer, bool failed, const char *action)
{
	int code = errno;
	php_stream *stream = gasync_stream_open(record);
	zend_string *warning = gasync_capture_end(transfer.capture);
	zend_object *error = NULL;

	record->transferring = false;
	if (stream) {
		stream->flags = (stream->flags & ~GASYNC_TRANSFER_FLAGS) | transfer.flags;
		if (UNEXPECTED(record->close_after)) {
			gasync_stream_close(stream);
			stream = NULL;
		}
	}

	if (UNEXPECTED(EG(exception))) {
		error = gasync_is_exit(EG(exception)) ? NULL : gasync_exception_take();
	} else if (UNEXPECTED(warning)) {
		error = gasync_exception_new(spl_ce_RuntimeException, "Cannot %s the stream: %s", action, ZSTR_VAL(warning));
	} else if (UNEXPECTED(failed)) {
		error = gasync_transfer_error(stream, action, code);
	}
	if (warning) {
		zend_string_release(warning);
	}
	return error;
}

static zend_string *gasync_buffer_take(void)
{
	zend_string *spare = GASYNC_G(io).spare;

	GASYNC_G(io).spare = NULL;
	return spare ? spare : zend_string_alloc(GASYNC_PIECE_SIZE, false);
}

/* A large result takes over the buffer. A small one is copied, and the buffer kept for the next read. */
static zend_string *gasync_buffer_result(zend_string *buffer, size_t length)
{
	if (length > GASYNC_PIECE_SIZE / 2) {
		ZSTR_LEN(buffer) = length;
		ZSTR_VAL(buffer)[length] = '\0';
		return buffer;
	}

	zend_string *result = zend_string_init_fast(ZSTR_VAL(buffer), length);
	if (GASYNC_G(io).spare) {
		zend_string_efree(buffer);
	} else {
		GASYNC_G(io).spare = buffer;
	}
	return result;
}

static zend_object *gasync_socket_error(const char *action)
{
	if (errno == EAGAIN || errno == EINTR) {
		return NULL;
	}
	return gasync_exception_new(spl_ce_RuntimeException, "Cannot %s the stream: %s", action, strerror(errno));
}

zend_string *gasync_socket_receive(int fd, size_t length, zend_object **error)
{
	zend_string *buffer = length > GASYNC_PIECE_SIZE ? zend_string_alloc(length, false) : gasync_buffer_take();
	ssize_t count = recv(fd, ZSTR_VAL(buffer), length, MSG_DONTWAIT);
	size_t received = (size_t) MAX(count, 0);

	*error = count < 0 ? gasync_socket_error("read from") : NULL;
	if (length > GASYNC_PIECE_SIZE) {
		ZSTR_VAL(buffer)[received] = '\0';
		buffer = zend_string_truncate(buffer, received, false);
	} else {
		buffer = gasync_buffer_result(buffer, received);
	}
	if (count < 0) {
		zend_string_release(buffer);
		return NULL;
	}
	return buffer;
}

size_t gasync_socket_send(int fd, const char *data, size_t length, zend_object **error)
{
	ssize_t count = send(fd, data, length, MSG_DONTWAIT | MSG_NOSIGNAL);

	*error = count < 0 ? gasync_socket_error("write to") : NULL;
	return (size_t) MAX(count, 0);
}

/* Whether PHP's stream layer would only pass the bytes on. Going around it saves a tenth of a small transfer. */
static zend_always_inline bool gasync_transfer_is_bare(const gasync_stream *record)
{
	return record->socket && record->watcher.fd >= 0 && gasync_transfer_is_plain(record)
		&& !gasync_stream_encrypted(record);
}

zend_string *gasync_transfer_read(gasync_stream *record, size_t length, zend_object **error)
{
	php_stream *stream = record->stream;
	size_t buffered = gasync_stream_buffered(stream);

	if (EXPECTED(!buffered && length >= stream->chunk_size && gasync_transfer_is_bare(record))) {
		zend_string *data = gasync_socket_receive(record->watcher.fd, length, error);

		record->read_ahead = false;
		stream->position += data ? (zend_off_t) ZSTR_LEN(data) : 0;
		stream->eof = *error || (data && !ZSTR_LEN(data));
		return data;
	}

	zend_string *buffer = gasync_buffer_take();
	bool descriptor = !stream->readfilters.head && (record->inner || php_stream_is(stream, PHP_STREAM_IS_STDIO));
	/* PHP's buffer would cut a large read into 8 KiB pieces, and copy each. */
	bool direct = descriptor && length >= stream->chunk_size;

	length = MIN(length, GASYNC_PIECE_SIZE);
	if (record->inner && buffered) {
		length = MIN(length, buffered);
	} else if (record->inner && descriptor) {
		/* A terminal or a datagram socket can have more after an "end". A true end is reported again. */
		stream->eof = 0;
	}

	gasync_transfer transfer = gasync_transfer_begin(record, direct ? PHP_STREAM_FLAG_NO_BUFFER : 0);
	ssize_t count = php_stream_read(stream, ZSTR_VAL(buffer), length);
	stream = gasync_stream_open(record);
	bool ended = stream && count == 0 && stream->eof;
	if (stream && direct && !gasync_stream_buffered(stream)) {
		stream->readpos = stream->writepos = 0;
	}
	record->read_ahead = record->inner && count != 0 && (!direct || buffered || (size_t) count == length);
	*error = gasync_transfer_end(record, transfer, count < 0, "read from");

	zend_string *data = gasync_buffer_result(buffer, (size_t) MAX(count, 0));
	return count > 0 || (ended && !EG(exception)) ? data : NULL;
}

void gasync_transfer_unread(gasync_stream *record, zend_string *data)
{
	php_stream *stream = gasync_stream_open(record);
	size_t length = ZSTR_LEN(data);

	if (stream && length) {
		size_t buffered = gasync_stream_buffered(stream);
		unsigned char *joined = pemalloc(length + buffered, stream->is_persistent);

		memcpy(joined, ZSTR_VAL(data), length);
		if (stream->readbuf) {
			memcpy(joined + length, stream->readbuf + stream->readpos, buffered);
			pefree(stream->readbuf, stream->is_persistent);
		}
		stream->readbuf = joined;
		stream->readbuflen = length + buffered;
		stream->readpos = 0;
		stream->writepos = (zend_off_t) stream->readbuflen;
		stream->position -= (zend_off_t) length;
	}
	zend_string_release(data);
}

/* Gives -1 if the descriptor has failed. */
static ssize_t gasync_transfer_flush(gasync_stream *record)
{
	ssize_t count = 0;

	while (record->unsent.s && record->stream) {
		zend_string *unsent = record->unsent.s;

		count = record->inner->write(record->stream, ZSTR_VAL(unsent), ZSTR_LEN(unsent));
		if (count <= 0) {
			break;
		}
		ZSTR_LEN(unsent) -= (size_t) count;
		memmove(ZSTR_VAL(unsent), ZSTR_VAL(unsent) + count, ZSTR_LEN(unsent));
		if (!ZSTR_LEN(unsent)) {
			smart_str_free(&record->unsent);
		}
	}
	return MIN(count, 0);
}

size_t gasync_transfer_write(gasync_stream *record, const char *data, size_t length, zend_object **error)
{
	php_stream *stream = record->stream;

	if (EXPECTED(length && !record->unsent.s && gasync_transfer_is_bare(record))) {
		size_t sent = gasync_socket_send(record->watcher.fd, data, length, error);

		stream->position += (zend_off_t) sent;
		return sent;
	}

	bool filtered = stream->writefilters.head != NULL;
	gasync_transfer transfer = gasync_transfer_begin(record, 0);
	ssize_t count = gasync_transfer_flush(record);

	if (count == 0 && !record->unsent.s && length && gasync_stream_open(record)) {
		length = record->inner && !filtered ? length : MIN(length, GASYNC_PIECE_SIZE);
		record->diverting = record->inner && filtered;
		count = php_stream_write(stream, data, length);
		record->diverting = false;
		/* A filter has had the data, whatever it says it consumed, and must not get it again. */
		if (filtered && count >= 0) {
			count = gasync_transfer_flush(record) < 0 ? -1 : (ssize_t) length;
		}
	}

	/* A TLS stream reports a failure as nothing written. */
	bool failed = count < 0 || (count == 0 && record->inner && errno && errno != EAGAIN);
	*error = gasync_transfer_end(record, transfer, failed, "write to");
	return (size_t) MAX(count, 0);
}
