#include "src/loop/drivers/driver.h"

#ifdef GASYNC_HAVE_LIBEV

# include <ev.h>

typedef struct gasync_libev {
	struct ev_loop *loop;
	ev_timer limit;
	ev_io **by_fd;
	size_t capacity;
} gasync_libev;

static const char *gasync_libev_version(void)
{
	return ZEND_TOSTR(EV_VERSION_MAJOR) "." ZEND_TOSTR(EV_VERSION_MINOR);
}

static void gasync_libev_ready(struct ev_loop *loop, ev_io *io, int events)
{
	gasync_driver_report(io->fd, gasync_events_from((uint32_t) events, EV_READ, EV_WRITE));
}

static void gasync_libev_timed_out(struct ev_loop *loop, ev_timer *timer, int events)
{
}

static void *gasync_libev_open(void)
{
	/* With EVFLAG_NOTIMERFD, libev opens no descriptor to follow the wall clock. */
	struct ev_loop *loop = ev_loop_new(EVFLAG_AUTO | EVFLAG_NOENV | EVFLAG_NOTIMERFD);

	if (!loop) {
		return NULL;
	}

	gasync_libev *libev = ecalloc(1, sizeof(*libev));
	libev->loop = loop;
	ev_init(&libev->limit, gasync_libev_timed_out);
	return libev;
}

static void gasync_libev_close(void *backend, bool inherited)
{
	gasync_libev *libev = backend;

	/* This only closes descriptors, so an inherited poll set is safe. */
	ev_loop_destroy(libev->loop);
	for (size_t fd = 0; fd < libev->capacity; fd++) {
		if (libev->by_fd[fd]) {
			efree(libev->by_fd[fd]);
		}
	}
	if (libev->by_fd) {
		efree(libev->by_fd);
	}
	efree(libev);
}

static int gasync_libev_watch(void *backend, int fd, uint32_t before, uint32_t events)
{
	gasync_libev *libev = backend;

	libev->by_fd = gasync_array_grow(libev->by_fd, &libev->capacity, (size_t) fd, sizeof(void *));

	ev_io *io = libev->by_fd[fd];
	if (!io) {
		io = libev->by_fd[fd] = ecalloc(1, sizeof(*io));
		ev_init(io, gasync_libev_ready);
	}
	ev_io_stop(libev->loop, io);
	if (events) {
		/* This also tells libev that the number may now be another file. */
		ev_io_set(io, fd, (int) gasync_events_to(events, EV_READ, EV_WRITE));
		ev_io_start(libev->loop, io);
	}
	return 0;
}

static int gasync_libev_poll(void *backend, uint64_t timeout)
{
	gasync_libev *libev = backend;

	if (!timeout) {
		ev_run(libev->loop, EVRUN_NOWAIT);
		return 0;
	}

	ev_now_update(libev->loop);
	ev_timer_set(&libev->limit, (double) timeout / 1e9, 0);
	ev_timer_start(libev->loop, &libev->limit);
	ev_run(libev->loop, EVRUN_ONCE);
	ev_timer_stop(libev->loop, &libev->limit);
	return 0;
}

#endif

const gasync_driver gasync_driver_libev = {
	.name = "GEV",
	.library = "libev",
#ifdef GASYNC_HAVE_LIBEV
	.version = gasync_libev_version,
	.open = gasync_libev_open,
	.close = gasync_libev_close,
	.watch = gasync_libev_watch,
	.poll = gasync_libev_poll,
#endif
};
