/* GAsync::connect() and GAsync::accept(), which give ordinary PHP streams. */

#include "src/io/request.h"
#include "src/io/transfer.h"
#include "src/net/connector.h"
#include "src/net/listener.h"
#include "src/sync/deadline.h"
#include "src/sync/group.h"
#include "src/task/capture.h"

#include "ext/standard/file.h"

#include <math.h>
#include <netinet/tcp.h>

/* The wait has the connector as its source, the socket as its length, and the address as its value. */
static void gasync_connect_withdraw(gasync_wait *wait)
{
	gasync_connector_free(wait->source);
	close((int) wait->length);
}

static void gasync_connect_done(void *owner, zend_object *error)
{
	gasync_wait *wait = owner;

	if (error) {
		close((int) wait->length);
		gasync_wait_fail(wait, error);
		return;
	}

	php_stream *stream = gasync_socket_stream((int) wait->length, Z_STRVAL(wait->value), FG(default_context));
	if (!stream) {
		gasync_wait_fail(wait, gasync_exception_take());
		return;
	}
	zval_ptr_dtor_str(&wait->value);
	php_stream_to_zval(stream, &wait->value);
	gasync_wait_complete(wait, GASYNC_WAIT_DONE);
}

static void gasync_connect_discard(void *owner, gasync_reset reason)
{
	gasync_wait_discard(owner, reason);
}

/* One non-blocking step of PHP's own handshake. Gives 1 when done, 0 to wait, or -1 after throwing. */
static int gasync_handshake_step(php_stream *stream, php_stream_xport_crypt_method_t method)
{
	gasync_capture *capture = gasync_capture_begin();
	int result = method && php_stream_xport_crypto_setup(stream, method, NULL) < 0
		? -1
		: php_stream_xport_crypto_enable(stream, 1);
	zend_string *warning = gasync_capture_end(capture);

	if (result < 0) {
		gasync_throw_runtime("The TLS handshake failed: %s", warning ? ZSTR_VAL(warning) : "the peer left");
	}
	if (warning) {
		zend_string_release(warning);
	}
	return EG(exception) ? -1 : result;
}

/* The arguments are the stream and the method. A peer that stays silent is given default_socket_timeout. */
static void gasync_run_handshake(zend_object *unused, zval *arguments, zval *result)
{
	php_stream *stream = gasync_stream_from_zval(&arguments[0]);
	double seconds = FG(default_socket_timeout) > 0 ? (double) FG(default_socket_timeout) : INFINITY;
	gasync_deadline *deadline =
		gasync_deadline_enter(gasync_task_direct(), gasync_now() + gasync_duration(seconds * 1e9), false);
	int state = gasync_handshake_step(stream, (php_stream_xport_crypt_method_t) Z_LVAL(arguments[1]));

	/* Each flight fits in a new socket's buffer, so a handshake only ever waits for input. */
	while (state == 0 && gasync_stream_await_readable(stream)) {
		state = gasync_handshake_step(stream, 0);
	}
	gasync_deadline_leave(deadline, "Gave up on the TLS handshake", seconds);
}

/* The stream is in the result, and nobody else has it. */
static void gasync_handshake(zval *result, php_stream_xport_crypt_method_t method)
{
	zval arguments[2], job, unused;

	ZVAL_COPY_VALUE(&arguments[0], result);
	ZVAL_LONG(&arguments[1], method);
	object_init(&job);
	gasync_run_in_task(gasync_run_handshake, Z_OBJ(job), 2, arguments, false, &unused);
	if (EG(exception)) {
		gasync_clear_zval(result);
	}
}

static bool gasync_accept_back_off(void)
{
	gasync_wait *wait = gasync_wait_begin(&gasync_wait_delay);

	if (!wait) {
		return false;
	}
	gasync_sleep_start(wait, GASYNC_ACCEPT_BACKOFF);
	return gasync_await(wait, NULL) == GASYNC_WAIT_DONE;
}

/* Gives false for a malformed address. */
static bool gasync_target_parse(const zend_string *address, gasync_target *target)
{
	const char *text = ZSTR_VAL(address), *end = text + ZSTR_LEN(address);
	const char *separator = zend_memnstr(text, "://", 3, end), *rest = separator ? separator + 3 : text;
	size_t scheme = separator ? (size_t) (separator - text) : 0;
	bool udp = scheme == 3 && memcmp(text, "udp", 3) == 0, udg = scheme == 3 && memcmp(text, "udg", 3) == 0;

	if (separator && !zend_hash_str_exists(php_stream_xport_get_hash(), text, scheme)) {
		return false;
	}
	*target = (gasync_target){
		.type = udp || udg ? SOCK_DGRAM : SOCK_STREAM,
		.local = udg || (scheme == 4 && memcmp(text, "unix", 4) == 0),
		.deadline = UINT64_MAX,
	};
	if (target->local) {
		/* The kernel would cut a path at a NUL. An abstract name begins with one, and may hold more. */
		bool valid = rest < end && (!*rest || rest + strlen(rest) == end);

		target->host = valid ? zend_string_init(rest, (size_t) (end - rest), false) : NULL;
	} else {
		target->host =
			gasync_host_and_port(rest, (size_t) (end - rest) - (rest < end && end[-1] == '/'), &target->port);
	}
	return target->host != NULL;
}

ZEND_METHOD(GaragLib_GAsync_GAsync, connect)
{
	static const gasync_wait_kind kind = {.name = "a connection", .withdraw = gasync_connect_withdraw};
	static const gasync_connector_ops ops = {.done = gasync_connect_done, .discard = gasync_connect_discard};
	zend_string *address;
	gasync_target target;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_STR(address)
	ZEND_PARSE_PARAMETERS_END();

	if (!gasync_target_parse(address, &target)) {
		gasync_throw_argument(
			1, "must be \"host:port\", with tcp://, tls:// or udp:// before it or not, or \"unix://path\"");
		RETURN_THROWS();
	}

	gasync_wait *wait = gasync_wait_begin(&kind);
	if (wait) {
		gasync_connector *connector;
		int fd = gasync_connect(&target, &ops, wait, &connector);

		wait->source = connector;
		wait->length = (size_t) fd;
		ZVAL_STR_COPY(&wait->value, address);
		if (fd < 0) {
			gasync_wait_fail(wait, gasync_exception_take());
		} else if (!connector) {
			gasync_connect_done(wait, NULL);
		}
	}
	zend_string_release(target.host);

	if (wait && gasync_await(wait, return_value) == GASYNC_WAIT_DONE) {
		php_stream *stream = gasync_stream_from_zval(return_value);
		php_stream_xport_crypt_method_t method = stream ? gasync_stream_tls_method(stream) : 0;

		if (method) {
			gasync_handshake(return_value, method);
		}
	}
}

/* The listener's descriptor, made non-blocking; or -1 after throwing. */
static int gasync_listener_argument(zval *server, php_stream **stream)
{
	if (!(*stream = gasync_stream_argument(1, server))) {
		return -1;
	}

	gasync_stream *record = gasync_stream_record(*stream);
	int fd = record->watcher.fd, listening = 0;
	socklen_t size = sizeof(listening);

	if (fd < 0 || getsockopt(fd, SOL_SOCKET, SO_ACCEPTCONN, &listening, &size) != 0 || !listening) {
		gasync_throw_argument(1, "must be a listening socket");
	} else if (gasync_stream_taken(record, GASYNC_READ)) {
		gasync_throw_logic("Cannot accept on the stream while a watcher or a socket manager has it");
	} else if (!record->nonblocking) {
		record->nonblocking = gasync_stream_unblock(*stream);
	}
	gasync_stream_update(record);
	return EG(exception) ? -1 : fd;
}

static void gasync_accepted(php_stream *listener, int fd, zval *return_value)
{
	php_stream_xport_crypt_method_t method = gasync_stream_tls_method(listener);
	int on = 1;
	bool tcp = setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof(on)) == 0;
	php_stream *stream = gasync_socket_stream(fd, tcp ? "tcp://" : "unix://", PHP_STREAM_CONTEXT(listener));

	if (stream) {
		php_stream_to_zval(stream, return_value);
		if (method) {
			/* The lowest bit marks a client. */
			gasync_handshake(return_value, method & ~1);
		}
	}
}

ZEND_METHOD(GaragLib_GAsync_GAsync, accept)
{
	php_stream *stream;
	zval *server;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ZVAL(server)
	ZEND_PARSE_PARAMETERS_END();

	int listener = gasync_loop_usable() ? gasync_listener_argument(server, &stream) : -1;
	if (listener < 0 || !gasync_wait_allowed() || !gasync_checkpoint()) {
		RETURN_THROWS();
	}

	/* A waiting connection is taken at once, unless that would overtake another task or starve the loop. */
	bool at_once = gasync_list_empty(&gasync_stream_find(stream)->sides[GASYNC_SIDE(GASYNC_READ)].requests)
		&& ++GASYNC_G(net).accepts % GASYNC_ACCEPT_BATCH != 0;
	int fd = at_once ? gasync_accept(listener) : -EAGAIN;

	while (fd == -EAGAIN || fd == -EMFILE || fd == -ENFILE || fd == -ENOBUFS || fd == -ENOMEM) {
		/* A task that was cancelled after its wake-up leaves the connection to the next. */
		if ((fd == -EAGAIN ? !gasync_stream_await_readable(stream) : !gasync_accept_back_off())
			|| !gasync_checkpoint()) {
			RETURN_THROWS();
		}
		if (!gasync_stream_from_zval(server)) {
			gasync_throw_runtime("The stream was closed");
			RETURN_THROWS();
		}
		if (gasync_listener_argument(server, &stream) < 0) {
			RETURN_THROWS();
		}
		fd = gasync_accept(listener);
	}

	if (fd < 0) {
		gasync_throw_runtime("Cannot accept a connection: %s", strerror(-fd));
		RETURN_THROWS();
	}
	gasync_accepted(stream, fd, return_value);
}
