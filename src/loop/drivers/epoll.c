#include "src/loop/drivers/driver.h"

#include <poll.h>
#include <sys/epoll.h>

#define GASYNC_EPOLL_BATCH 512
#define GASYNC_NS_PER_MS UINT64_C(1000000)

/* Below this, rounding up to epoll_wait()'s milliseconds would be noticed. */
#define GASYNC_EPOLL_PRECISE_BELOW (5 * GASYNC_NS_PER_MS)

typedef struct gasync_epoll {
	int fd;
	struct epoll_event events[GASYNC_EPOLL_BATCH];
} gasync_epoll;

static void *gasync_epoll_open(void)
{
	gasync_epoll *epoll = emalloc(sizeof(*epoll));

	epoll->fd = epoll_create1(EPOLL_CLOEXEC);
	if (epoll->fd < 0) {
		efree(epoll);
		return NULL;
	}
	return epoll;
}

static void gasync_epoll_close(void *backend, bool inherited)
{
	gasync_epoll *epoll = backend;

	close(epoll->fd);
	efree(epoll);
}

static int gasync_epoll_watch(void *backend, int fd, uint32_t before, uint32_t events)
{
	gasync_epoll *epoll = backend;
	struct epoll_event event = {.events = gasync_events_to(events, EPOLLIN, EPOLLOUT), .data.u64 = (uint64_t) fd};
	int operation = !events ? EPOLL_CTL_DEL : before ? EPOLL_CTL_MOD : EPOLL_CTL_ADD;

	return epoll_ctl(epoll->fd, operation, fd, &event) == 0 ? 0 : -errno;
}

static int gasync_epoll_poll(void *backend, uint64_t timeout)
{
	gasync_epoll *epoll = backend;

	if (timeout && timeout < GASYNC_EPOLL_PRECISE_BELOW) {
		struct pollfd set = {.fd = epoll->fd, .events = POLLIN};
		struct timespec limit = gasync_timespec(timeout);

		if (ppoll(&set, 1, &limit, NULL) == 0 || (!set.revents && errno == EINTR)) {
			return 0;
		}
		timeout = 0;
	}

	int milliseconds = (int) ((timeout + GASYNC_NS_PER_MS - 1) / GASYNC_NS_PER_MS);
	int count = epoll_wait(epoll->fd, epoll->events, GASYNC_EPOLL_BATCH, milliseconds);
	if (count < 0) {
		return errno == EINTR ? 0 : -errno;
	}

	const uint32_t broken = EPOLLERR | EPOLLHUP;
	for (int i = 0; i < count; i++) {
		gasync_driver_report((int) epoll->events[i].data.u64,
			gasync_events_from(epoll->events[i].events, EPOLLIN | broken, EPOLLOUT | broken));
	}
	return 0;
}

const gasync_driver gasync_driver_epoll = {
	.name = "GEPOLL",
	.open = gasync_epoll_open,
	.close = gasync_epoll_close,
	.watch = gasync_epoll_watch,
	.poll = gasync_epoll_poll,
};
