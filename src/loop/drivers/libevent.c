#include "src/loop/drivers/driver.h"

#ifdef GASYNC_HAVE_LIBEVENT

# include <event2/event.h>
# include <signal.h>
# include <sys/signalfd.h>

typedef struct gasync_libevent {
	struct event_base *base;
	struct event *limit;
	/* libevent goes back to waiting when a signal interrupts it. A signalfd is readable for the moment in which a
	 * signal is pending, which ends the wait. It is never read, so the signal is delivered as usual. */
	int signal_fd;
	struct event *signalled;
	struct event **by_fd;
	size_t capacity;
} gasync_libevent;

static void gasync_libevent_ready(evutil_socket_t fd, short events, void *unused)
{
	gasync_driver_report(fd, gasync_events_from((uint32_t) events, EV_READ, EV_WRITE));
}

static void gasync_libevent_woken(evutil_socket_t fd, short events, void *unused)
{
}

static void gasync_libevent_free_event(struct event *event)
{
	if (event) {
		event_free(event);
	}
}

static void gasync_libevent_close(void *backend, bool inherited)
{
	gasync_libevent *libevent = backend;

	/* Freeing an event removes it from the kernel's set, so get a set of our own first. */
	if (inherited) {
		event_reinit(libevent->base);
	}
	for (size_t fd = 0; fd < libevent->capacity; fd++) {
		gasync_libevent_free_event(libevent->by_fd[fd]);
	}
	gasync_libevent_free_event(libevent->limit);
	gasync_libevent_free_event(libevent->signalled);
	if (libevent->base) {
		event_base_free(libevent->base);
	}
	if (libevent->signal_fd >= 0) {
		close(libevent->signal_fd);
	}
	if (libevent->by_fd) {
		efree(libevent->by_fd);
	}
	efree(libevent);
}

/* libevent ends the process when it cannot make its internal pipe, so see first that there are descriptors. */
static bool gasync_libevent_has_room(int any_fd)
{
	int spare[4], count = 0;

	while (count < 4 && (spare[count] = dup(any_fd)) >= 0) {
		count++;
	}
	for (int i = 0; i < count; i++) {
		close(spare[i]);
	}
	return count == 4;
}

static struct event_base *gasync_libevent_new_base(void)
{
	struct event_config *config = event_config_new();
	struct event_base *base = NULL;

	if (config) {
		event_config_set_flag(config, EVENT_BASE_FLAG_NOLOCK | EVENT_BASE_FLAG_PRECISE_TIMER);
		event_config_require_features(config, EV_FEATURE_ET);
		base = event_base_new_with_config(config);
		event_config_free(config);
	}
	return base;
}

static void *gasync_libevent_open(void)
{
	gasync_libevent *libevent = ecalloc(1, sizeof(*libevent));
	sigset_t all;

	sigfillset(&all);
	libevent->signal_fd = signalfd(-1, &all, SFD_CLOEXEC | SFD_NONBLOCK);
	if (libevent->signal_fd >= 0 && gasync_libevent_has_room(libevent->signal_fd)) {
		libevent->base = gasync_libevent_new_base();
	}
	if (libevent->base) {
		libevent->limit = evtimer_new(libevent->base, gasync_libevent_woken, NULL);
		/* Edge-triggered, because a blocked signal stays pending. */
		libevent->signalled =
			event_new(libevent->base, libevent->signal_fd, EV_READ | EV_PERSIST | EV_ET, gasync_libevent_woken, NULL);
	}
	if (libevent->limit && libevent->signalled && event_add(libevent->signalled, NULL) == 0) {
		return libevent;
	}

	int error = errno;
	gasync_libevent_close(libevent, false);
	errno = error;
	return NULL;
}

static int gasync_libevent_watch(void *backend, int fd, uint32_t before, uint32_t events)
{
	gasync_libevent *libevent = backend;
	struct event *event = NULL;

	libevent->by_fd = gasync_array_grow(libevent->by_fd, &libevent->capacity, (size_t) fd, sizeof(void *));

	/* The new event is added before the old one goes, so that a failure changes nothing. */
	if (events) {
		short flags = (short) (gasync_events_to(events, EV_READ, EV_WRITE) | EV_PERSIST);

		event = event_new(libevent->base, fd, flags, gasync_libevent_ready, NULL);
		if (!event || event_add(event, NULL) != 0) {
			int error = errno;

			gasync_libevent_free_event(event);
			return error ? -error : -ENOMEM;
		}
	}
	gasync_libevent_free_event(libevent->by_fd[fd]);
	libevent->by_fd[fd] = event;
	return 0;
}

static int gasync_libevent_poll(void *backend, uint64_t timeout)
{
	gasync_libevent *libevent = backend;
	uint64_t microseconds = (timeout + 999) / 1000;
	struct timeval limit = {(time_t) (microseconds / 1000000), (suseconds_t) (microseconds % 1000000)};

	if (timeout && event_add(libevent->limit, &limit) != 0) {
		return -ENOMEM;
	}

	int result = event_base_loop(libevent->base, timeout ? EVLOOP_ONCE : EVLOOP_ONCE | EVLOOP_NONBLOCK);
	int error = errno;
	event_del(libevent->limit);
	return result < 0 ? -error : 0;
}

#endif

const gasync_driver gasync_driver_libevent = {
	.name = "GEVENT",
	.library = "libevent",
#ifdef GASYNC_HAVE_LIBEVENT
	.version = event_get_version,
	.open = gasync_libevent_open,
	.close = gasync_libevent_close,
	.watch = gasync_libevent_watch,
	.poll = gasync_libevent_poll,
#endif
};
