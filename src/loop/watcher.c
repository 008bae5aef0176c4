#include "src/loop/watcher.h"

#include <pthread.h>

unsigned gasync_forks;

static const gasync_driver *const gasync_drivers[] = {
	&gasync_driver_epoll, &gasync_driver_select, &gasync_driver_libev, &gasync_driver_libevent};

const gasync_driver *gasync_driver_find(const zend_string *name)
{
	const char *text = name ? ZSTR_VAL(name) : getenv("GASYNC_DRIVER");

	if (!name && (!text || !*text)) {
		return gasync_drivers[0];
	}
	for (size_t i = 0; i < sizeof(gasync_drivers) / sizeof(gasync_drivers[0]); i++) {
		const gasync_driver *driver = gasync_drivers[i];

		if (strcmp(text, driver->name) != 0 || (name && ZSTR_LEN(name) != strlen(text))) {
			continue;
		}
		if (!driver->open) {
			gasync_throw_runtime("The %s driver needs %s, and gasync was built without it", text, driver->library);
			return NULL;
		}
		return driver;
	}
	zend_throw_exception_ex(spl_ce_InvalidArgumentException, 0,
		"Unknown driver \"%s\"%s: the drivers are GEPOLL, GStream, GEV and GEVENT", text,
		name ? "" : " in GASYNC_DRIVER");
	return NULL;
}

const gasync_driver *gasync_poll_driver(void)
{
	if (!GASYNC_G(poll).driver) {
		GASYNC_G(poll).driver = gasync_driver_find(NULL);
	}
	return GASYNC_G(poll).driver;
}

void gasync_poll_close(void)
{
	gasync_poll_state *poll = &GASYNC_G(poll);

	if (poll->backend) {
		poll->driver->close(poll->backend, poll->forks != gasync_forks);
		poll->backend = NULL;
	}
}

/* A forked child shares its parent's kernel poll set, so it must not change it. */
static zend_always_inline bool gasync_poll_is_open(void)
{
	return GASYNC_G(poll).backend && GASYNC_G(poll).forks == gasync_forks;
}

static zend_never_inline int gasync_poll_open(void)
{
	gasync_poll_state *poll = &GASYNC_G(poll);

	gasync_poll_close();
	if (!gasync_poll_driver()) {
		return -EINVAL;
	}
	errno = ENOMEM;
	poll->backend = poll->driver->open();
	if (!poll->backend) {
		return -errno;
	}
	poll->forks = gasync_forks;

	for (size_t fd = 0; fd < poll->fd_capacity; fd++) {
		gasync_watcher *watcher = poll->by_fd[fd];
		int error = watcher ? poll->driver->watch(poll->backend, (int) fd, 0, watcher->registered) : 0;

		if (error) {
			gasync_poll_close();
			return error;
		}
	}
	return 0;
}

static void gasync_watcher_shrink(gasync_watcher *watcher, uint32_t events)
{
	gasync_poll_state *poll = &GASYNC_G(poll);

	if (watcher->registered == events) {
		return;
	}
	if (gasync_poll_is_open()) {
		poll->driver->watch(poll->backend, watcher->fd, watcher->registered, events);
	} else {
		/* An inherited backend cannot be told, so it goes while all of its descriptors are still open. */
		gasync_poll_close();
	}
	watcher->registered = (uint8_t) events;
	if (!events) {
		poll->by_fd[watcher->fd] = NULL;
	}
}

static zend_never_inline int gasync_watcher_grow(gasync_watcher *watcher, uint32_t events)
{
	gasync_poll_state *poll = &GASYNC_G(poll);
	size_t fd = (size_t) watcher->fd;
	int error = gasync_poll_is_open() ? 0 : gasync_poll_open();

	if (error) {
		return error;
	}
	poll->by_fd = gasync_array_grow(poll->by_fd, &poll->fd_capacity, fd, sizeof(void *));

	/* Two streams can share a number, as STDIN and a second handle on it may. */
	gasync_watcher *other = poll->by_fd[fd];
	if (other && other != watcher) {
		if (other->wanted) {
			return -EBUSY;
		}
		gasync_watcher_shrink(other, 0);
	}

	error = poll->driver->watch(poll->backend, watcher->fd, watcher->registered, events);
	if (!error) {
		watcher->registered = (uint8_t) events;
		poll->by_fd[fd] = watcher;
	}
	return error;
}

void gasync_watcher_init(gasync_watcher *watcher, int fd, gasync_watcher_callback ready)
{
	*watcher = (gasync_watcher){.fd = fd, .ready = ready};
	gasync_list_init(&watcher->fed);
	gasync_list_init(&watcher->reported);
}

int gasync_watcher_want(gasync_watcher *watcher, uint32_t events)
{
	gasync_poll_state *poll = &GASYNC_G(poll);
	int change = (events != 0) - (watcher->wanted != 0);

	if (watcher->fd >= 0) {
		int error = events & ~watcher->registered ? gasync_watcher_grow(watcher, events) : 0;

		if (UNEXPECTED(error)) {
			return error;
		}
		poll->polled += change;
	}
	poll->active += change;
	watcher->wanted = (uint8_t) events;
	return 0;
}

zend_object *gasync_watcher_error(int error)
{
	/* Choosing the driver may have thrown. */
	return EG(exception) ? gasync_exception_take()
						 : gasync_exception_new(spl_ce_RuntimeException, "The %s driver cannot wait: %s",
							 GASYNC_G(poll).driver->name, strerror(-error));
}

void gasync_watcher_forget_fd(gasync_watcher *watcher)
{
	if (watcher->fd >= 0) {
		gasync_watcher_shrink(watcher, 0);
		gasync_unlink(&watcher->reported);
		GASYNC_G(poll).polled -= watcher->wanted != 0;
		watcher->fd = -1;
	}
}

void gasync_watcher_close(gasync_watcher *watcher)
{
	gasync_watcher_forget_fd(watcher);
	gasync_watcher_want(watcher, 0);
	gasync_unlink(&watcher->fed);
}

bool gasync_watchers_serve_fed(void)
{
	gasync_poll_state *poll = &GASYNC_G(poll);
	bool served = false;

	/* Those fed from here on wait for the next turn. */
	gasync_list_splice(&poll->serving, &poll->fed);
	while (!gasync_list_empty(&poll->serving) && !EG(exception)) {
		gasync_watcher *watcher = GASYNC_CONTAINER(gasync_list_shift(&poll->serving), gasync_watcher, fed);

		served |= watcher->ready(watcher, 0);
	}
	return served || !gasync_list_empty(&poll->fed);
}

void gasync_driver_report(int fd, uint32_t events)
{
	gasync_poll_state *poll = &GASYNC_G(poll);
	gasync_watcher *watcher = (size_t) fd < poll->fd_capacity ? poll->by_fd[fd] : NULL;

	if (UNEXPECTED(!watcher)) {
		return;
	}
	if (UNEXPECTED(events & watcher->registered & ~watcher->wanted)) {
		poll->stale_report = true;
		gasync_watcher_shrink(watcher, watcher->wanted);
	}
	if (!(events & watcher->wanted)) {
		return;
	}
	if (!gasync_linked(&watcher->reported)) {
		watcher->events = 0;
		gasync_list_append(&poll->reported, &watcher->reported);
	}
	watcher->events |= events;
}

static int gasync_poll_wait(uint64_t wait)
{
	gasync_poll_state *poll = &GASYNC_G(poll);
	uint64_t deadline = wait ? gasync_now() + wait : 0;
	int error = gasync_poll_is_open() ? 0 : gasync_poll_open();

	while (!error) {
		poll->stale_report = false;
		/* Every driver can express an hour. A wait may end early anyway. */
		error = poll->driver->poll(poll->backend, MIN(wait, 3600 * GASYNC_NS_PER_SECOND));

		/* Events that nobody wants any more do not end the wait, unless a signal came with them. */
		if (!poll->stale_report || !gasync_list_empty(&poll->reported) || !wait
			|| zend_atomic_bool_load_ex(&EG(vm_interrupt))) {
			break;
		}
		uint64_t now = gasync_now();
		wait = deadline > now ? deadline - now : 0;
	}
	return error;
}

void gasync_watchers_poll(uint64_t wait)
{
	gasync_poll_state *poll = &GASYNC_G(poll);

	if (!wait && !poll->polled) {
		return;
	}

	int error = gasync_poll_wait(wait);
	if (UNEXPECTED(error)) {
		zend_throw_exception_internal(gasync_watcher_error(error));
	}

	/* After an exception the rest are dropped: the kernel reports again those that are still ready. */
	while (!gasync_list_empty(&poll->reported)) {
		gasync_watcher *watcher = GASYNC_CONTAINER(gasync_list_shift(&poll->reported), gasync_watcher, reported);
		uint32_t events = watcher->events & watcher->wanted;

		if (events && !EG(exception)) {
			watcher->ready(watcher, events);
		}
	}
}

static void gasync_poll_count_fork(void)
{
	gasync_forks++;
}

void gasync_poll_minit(void)
{
	pthread_atfork(NULL, NULL, gasync_poll_count_fork);
}

void gasync_poll_rinit(void)
{
	gasync_list_init(&GASYNC_G(poll).fed);
	gasync_list_init(&GASYNC_G(poll).serving);
	gasync_list_init(&GASYNC_G(poll).reported);
}

void gasync_poll_reset(void)
{
	gasync_poll_state *poll = &GASYNC_G(poll);

	/* Releasing the object can run destructors, which may ask for it again or open the backend. */
	while (poll->driver_object) {
		gasync_replace_object(&poll->driver_object, NULL);
	}
	gasync_poll_close();
	if (GASYNC_G(loop).closed && poll->by_fd) {
		efree(poll->by_fd);
		poll->by_fd = NULL;
		poll->fd_capacity = 0;
	}
}
