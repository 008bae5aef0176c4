/* Timers fire in order of deadline, and then of arming. */

#ifndef GASYNC_TIMER_H
#define GASYNC_TIMER_H

#include "src/loop/loop.h"

typedef struct gasync_timer gasync_timer;

/* The timer is disarmed before either is called. */
typedef struct gasync_timer_ops {
	/* now is the time at which this pass over the timers began. */
	void (*fire)(gasync_timer *timer, uint64_t now);
	/* The loop drops its work. May be NULL. */
	void (*discard)(gasync_timer *timer, gasync_reset reason);
} gasync_timer_ops;

struct gasync_timer {
	const gasync_timer_ops *ops;
	uint64_t deadline;
	uint64_t sequence;
	/* In a run; or else next is NULL, and the slot is the position in the heap plus one, or 0 when disarmed. */
	union {
		gasync_link link;
		struct {
			gasync_link *next;
			size_t slot;
		};
	};
};

static inline void gasync_timer_init(gasync_timer *timer, const gasync_timer_ops *ops)
{
	timer->ops = ops;
	timer->next = NULL;
	timer->slot = 0;
}

/* Moves the timer if it is armed already. */
void gasync_timer_arm(gasync_timer *timer, uint64_t deadline);
void gasync_timer_disarm(gasync_timer *timer);

/* The nearest deadline, or UINT64_MAX. */
uint64_t gasync_timers_next(void);

void gasync_timers_rinit(void);
void gasync_timers_fire(void);
void gasync_timers_reset(gasync_reset reason);

#endif
