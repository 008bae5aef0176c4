/* A driver reports readiness and nothing more. No member throws or runs PHP code. */

#ifndef GASYNC_DRIVER_H
#define GASYNC_DRIVER_H

#include "src/support.h"

/* The values of GAsync::STREAM_READ and STREAM_WRITE. An error or a hang-up is reported as both. */
#define GASYNC_READ 1u
#define GASYNC_WRITE 2u

typedef struct gasync_driver {
	const char *name;
	const char *library;
	/* The rest are NULL in a build without the library. */
	const char *(*version)(void);
	/* Gives the backend, or NULL with errno set. */
	void *(*open)(void);
	/* An inherited backend shares kernel objects with the parent process, which must stay as they are. */
	void (*close)(void *backend, bool inherited);
	/* Replaces the interest in fd; 0 forgets it. Gives 0 or a negative errno. May be called during poll. */
	int (*watch)(void *backend, int fd, uint32_t before, uint32_t events);
	/* Calls gasync_driver_report() for what is ready. A signal ends the wait. Gives 0 or a negative errno. */
	int (*poll)(void *backend, uint64_t timeout);
} gasync_driver;

extern const gasync_driver gasync_driver_epoll, gasync_driver_select, gasync_driver_libev, gasync_driver_libevent;

void gasync_driver_report(int fd, uint32_t events);

/* Translate between our two bits and a library's. */
static inline uint32_t gasync_events_to(uint32_t events, uint32_t read, uint32_t write)
{
	return (events & GASYNC_READ ? read : 0) | (events & GASYNC_WRITE ? write : 0);
}

static inline uint32_t gasync_events_from(uint32_t events, uint32_t read, uint32_t write)
{
	return (events & read ? GASYNC_READ : 0) | (events & write ? GASYNC_WRITE : 0);
}

static inline struct timespec gasync_timespec(uint64_t duration)
{
	return (struct timespec){(time_t) (duration / GASYNC_NS_PER_SECOND), (long) (duration % GASYNC_NS_PER_SECOND)};
}

#endif
