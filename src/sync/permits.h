/* Counted permits, handed to waiters in order of arrival. Under Semaphore and Pool. */

#ifndef GASYNC_PERMITS_H
#define GASYNC_PERMITS_H

#include "src/task/await.h"

typedef struct gasync_permits {
	gasync_link waiters;
	zend_long total; /* 0 until the owner is constructed. */
	zend_long taken;
	uint32_t epoch;
} gasync_permits;

/* Those that dropped tasks held are free again. */
static inline bool gasync_permits_available(gasync_permits *permits)
{
	if (UNEXPECTED(permits->epoch != GASYNC_G(loop).epoch)) {
		permits->epoch = GASYNC_G(loop).epoch;
		permits->taken = 0;
	}
	return permits->taken < permits->total;
}

/* Gives DONE with a permit, CLOSED, or FAILED after throwing. The epoch goes to gasync_permits_release(). */
gasync_wait_state gasync_permits_acquire(gasync_permits *permits, const gasync_wait_kind *kind, uint32_t *epoch);
void gasync_permits_release(gasync_permits *permits, uint32_t epoch);

#endif
