#include "src/net/connector.h"

#include <fcntl.h>

/* How long an address that does not answer holds up the next. */
#define GASYNC_ATTEMPT_TIME (2 * GASYNC_NS_PER_SECOND)

/* A Unix listener whose backlog is full gives no event when it has room again. */
#define GASYNC_LOCAL_RETRY_TIME (GASYNC_NS_PER_SECOND / 200)

struct gasync_connector {
	const gasync_connector_ops *ops;
	void *owner;
	gasync_link link;
	gasync_target target;
	gasync_lookup lookup;
	gasync_watcher watcher;
	gasync_timer timer;
	size_t next; /* The address to try next. */
	size_t slow; /* One more than the first address that was left for not answering in time, or 0. */
	int fd;
	int error; /* Of the last attempt. */
};

typedef enum gasync_attempt {
	GASYNC_ATTEMPT_PENDING,
	GASYNC_ATTEMPT_CONNECTED,
	GASYNC_ATTEMPT_FAILED,
} gasync_attempt;

void gasync_connector_free(gasync_connector *connector)
{
	gasync_unlink(&connector->link);
	gasync_lookup_clear(&connector->lookup);
	gasync_watcher_close(&connector->watcher);
	gasync_timer_disarm(&connector->timer);
	zend_string_release(connector->target.host);
	efree(connector);
}

static zend_object *gasync_connector_error(const gasync_connector *connector)
{
	const gasync_target *target = &connector->target;
	zend_string *name =
		target->local ? zend_string_copy(target->host) : gasync_endpoint_text(target->host, target->port);
	zend_object *error = gasync_exception_new(spl_ce_RuntimeException, "Cannot connect to %s: %s", ZSTR_VAL(name),
		connector->error ? strerror(connector->error) : connector->lookup.error);

	zend_string_release(name);
	return error;
}

/* Puts a new socket under the number that the owner knows. */
static bool gasync_connector_renew(gasync_connector *connector, int family)
{
	int fd = gasync_socket_open(family, connector->target.type);

	gasync_watcher_close(&connector->watcher);
	if (fd < 0 || connector->fd < 0) {
		connector->fd = MAX(fd, connector->fd);
		return fd >= 0;
	}

	bool replaced = dup3(fd, connector->fd, O_CLOEXEC) >= 0;
	close(fd);
	return replaced;
}

static void gasync_connector_wake_by(gasync_connector *connector, uint64_t delay)
{
	gasync_timer_arm(&connector->timer, MIN(connector->target.deadline, gasync_now() + delay));
}

/* When the rest have failed, an address that was only slow gets all the time that is left. */
static bool gasync_connector_has_next(gasync_connector *connector)
{
	if (connector->next == connector->lookup.count && connector->slow) {
		connector->lookup.count = connector->slow;
		connector->next = connector->slow - 1;
		connector->slow = 0;
	}
	return connector->next < connector->lookup.count;
}

static gasync_attempt gasync_connector_attempt(gasync_connector *connector)
{
	while (gasync_connector_has_next(connector)) {
		const gasync_address *address = &connector->lookup.addresses[connector->next++];
		int result = gasync_connector_renew(connector, address->any.sa_family)
			? connect(connector->fd, &address->any, address->length)
			: -1;

		if (result == 0 && connector->target.type == SOCK_DGRAM) {
			return GASYNC_ATTEMPT_CONNECTED;
		}
		connector->error = result == 0 ? EINPROGRESS : errno;
		if (connector->error == EAGAIN && connector->target.local) {
			connector->next--;
			gasync_connector_wake_by(connector, GASYNC_LOCAL_RETRY_TIME);
			return GASYNC_ATTEMPT_PENDING;
		}
		if (connector->error == EINPROGRESS) {
			connector->watcher.fd = connector->fd;
			connector->error = -gasync_watcher_want(&connector->watcher, GASYNC_WRITE);
		}
		if (!connector->error) {
			gasync_connector_wake_by(
				connector, connector->next < connector->lookup.count ? GASYNC_ATTEMPT_TIME : GASYNC_MAX_DURATION);
			return GASYNC_ATTEMPT_PENDING;
		}
	}
	return GASYNC_ATTEMPT_FAILED;
}

static void gasync_connector_report(gasync_connector *connector, gasync_attempt outcome)
{
	const gasync_connector_ops *ops = connector->ops;
	void *owner = connector->owner;

	if (outcome != GASYNC_ATTEMPT_PENDING) {
		zend_object *error = outcome == GASYNC_ATTEMPT_FAILED ? gasync_connector_error(connector) : NULL;

		gasync_connector_free(connector);
		ops->done(owner, error);
	}
}

/* The deadline comes first, even if the kernel has completed the connection. */
static void gasync_connector_advance(gasync_connector *connector, bool connected)
{
	if (gasync_now() >= connector->target.deadline) {
		connector->error = ETIMEDOUT;
		gasync_connector_report(connector, GASYNC_ATTEMPT_FAILED);
	} else {
		gasync_connector_report(connector, connected ? GASYNC_ATTEMPT_CONNECTED : gasync_connector_attempt(connector));
	}
}

static bool gasync_connector_ready(gasync_watcher *watcher, uint32_t events)
{
	gasync_connector *connector = GASYNC_CONTAINER(watcher, gasync_connector, watcher);
	socklen_t size = sizeof(connector->error);

	if (getsockopt(connector->fd, SOL_SOCKET, SO_ERROR, &connector->error, &size) != 0) {
		connector->error = errno;
	}
	gasync_connector_advance(connector, connector->error == 0);
	return true;
}

static void gasync_connector_timed_out(gasync_timer *timer, uint64_t now)
{
	gasync_connector *connector = GASYNC_CONTAINER(timer, gasync_connector, timer);
	/* The loop may have been busy for the whole of the attempt's time, so look before giving the address up. */
	if (connector->watcher.wanted && php_pollfd_for_ms(connector->fd, POLLOUT, 0) > 0) {
		gasync_connector_ready(&connector->watcher, GASYNC_WRITE);
	} else {
		if (connector->watcher.wanted && !connector->slow) {
			connector->slow = connector->next;
		}
		gasync_connector_advance(connector, false);
	}
}

static void gasync_connector_resolved(gasync_lookup *lookup)
{
	gasync_connector_advance(GASYNC_CONTAINER(lookup, gasync_connector, lookup), false);
}

static gasync_attempt gasync_connector_begin(gasync_connector *connector)
{
	const gasync_target *target = &connector->target;
	gasync_lookup *lookup = &connector->lookup;

	if (target->local) {
		size_t length = ZSTR_LEN(target->host);

		if (length >= sizeof(lookup->addresses->local.sun_path)) {
			connector->error = ENAMETOOLONG;
			return GASYNC_ATTEMPT_FAILED;
		}
		lookup->addresses = ecalloc(1, sizeof(gasync_address));
		lookup->count = 1;
		lookup->addresses->local.sun_family = AF_UNIX;
		lookup->addresses->length = (socklen_t) (offsetof(struct sockaddr_un, sun_path) + length);
		memcpy(lookup->addresses->local.sun_path, ZSTR_VAL(target->host), length);
	} else if (!gasync_lookup_start(lookup, target->host, target->port)) {
		/* A stand-in, until the family is known. */
		if (!gasync_connector_renew(connector, AF_INET)) {
			connector->error = errno;
			return GASYNC_ATTEMPT_FAILED;
		}
		gasync_connector_wake_by(connector, GASYNC_MAX_DURATION);
		return GASYNC_ATTEMPT_PENDING;
	}
	return gasync_connector_attempt(connector);
}

int gasync_connect(
	const gasync_target *target, const gasync_connector_ops *ops, void *owner, gasync_connector **pending)
{
	static const gasync_timer_ops timer_ops = {.fire = gasync_connector_timed_out};

	*pending = NULL;
	if (!gasync_poll_driver()) {
		return -1;
	}

	gasync_connector *connector = emalloc(sizeof(*connector));
	*connector = (gasync_connector){
		.ops = ops, .owner = owner, .target = *target, .lookup.done = gasync_connector_resolved, .fd = -1};
	zend_string_addref(target->host);
	gasync_watcher_init(&connector->watcher, -1, gasync_connector_ready);
	gasync_timer_init(&connector->timer, &timer_ops);
	gasync_list_append(&GASYNC_G(net).connectors, &connector->link);

	gasync_attempt outcome = gasync_connector_begin(connector);
	int fd = connector->fd;
	if (outcome == GASYNC_ATTEMPT_PENDING) {
		*pending = connector;
		return fd;
	}
	if (outcome == GASYNC_ATTEMPT_FAILED) {
		zend_throw_exception_internal(gasync_connector_error(connector));
	}
	gasync_connector_free(connector);
	if (outcome == GASYNC_ATTEMPT_FAILED && fd >= 0) {
		close(fd);
		return -1;
	}
	return fd;
}

void gasync_connectors_reset(gasync_reset reason)
{
	gasync_link *connectors = &GASYNC_G(net).connectors;

	while (!gasync_list_empty(connectors)) {
		gasync_connector *connector = GASYNC_CONTAINER(connectors->next, gasync_connector, link);

		connector->ops->discard(connector->owner, reason);
	}
}
