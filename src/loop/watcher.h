/* Level-triggered interest in descriptors, on whichever driver is in use. */

#ifndef GASYNC_WATCHER_H
#define GASYNC_WATCHER_H

#include "src/loop/drivers/driver.h"
#include "src/loop/loop.h"

typedef struct gasync_watcher gasync_watcher;

/* events is what the kernel reported, or 0 after gasync_watcher_feed(). Gives whether anything was served. */
typedef bool (*gasync_watcher_callback)(gasync_watcher *watcher, uint32_t events);

struct gasync_watcher {
	gasync_link fed;
	gasync_link reported;
	gasync_watcher_callback ready;
	int fd; /* -1 for a source that is only ever fed. */
	uint8_t wanted;
	/* What the kernel watches. It shrinks only when an unwanted event arrives, so that a connection
	 * that alternates between reading and working is registered once. */
	uint8_t registered;
	uint8_t events;
};

/* Counts fork() calls on the child's side. */
extern unsigned gasync_forks;

void gasync_watcher_init(gasync_watcher *watcher, int fd, gasync_watcher_callback ready);

/* A watcher that wants anything keeps the loop alive. Gives 0 or a negative errno; wanting less cannot fail. */
int gasync_watcher_want(gasync_watcher *watcher, uint32_t events);

/* The exception for such a failure. */
zend_object *gasync_watcher_error(int error);

/* Has the callback called before the next wait. */
static inline void gasync_watcher_feed(gasync_watcher *watcher)
{
	if (!gasync_linked(&watcher->fed)) {
		gasync_list_append(&GASYNC_G(poll).fed, &watcher->fed);
	}
}

/* Call before the descriptor is closed. The watcher can still be fed. */
void gasync_watcher_forget_fd(gasync_watcher *watcher);

/* Call before the descriptor is closed and the watcher freed. */
void gasync_watcher_close(gasync_watcher *watcher);

bool gasync_watchers_serve_fed(void);
void gasync_watchers_poll(uint64_t wait);

/* NULL names the default. Throws for an unknown driver, or one that is not built in. */
const gasync_driver *gasync_driver_find(const zend_string *name);

/* The driver in use, chosen at the first call. Throws as above. */
const gasync_driver *gasync_poll_driver(void);

/* Releases the driver's kernel objects. They are opened again when needed. */
void gasync_poll_close(void);

void gasync_poll_minit(void);
void gasync_poll_rinit(void);
void gasync_poll_reset(void);

#endif
