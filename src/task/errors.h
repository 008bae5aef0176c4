#ifndef GASYNC_ERRORS_H
#define GASYNC_ERRORS_H

#include "src/support.h"

extern zend_class_entry *gasync_ce_cancelled, *gasync_ce_deadlock, *gasync_ce_timeout, *gasync_ce_channel_closed;

void gasync_errors_minit(void);

static inline bool gasync_is_cancellation(const zend_object *exception)
{
	return exception && exception->ce == gasync_ce_cancelled;
}

/* The failure that a CancelledError replaced, as when a finally block waits. Borrowed, or NULL. */
zend_object *gasync_cancellation_cause(zend_object *cancellation);

/* Throws the first of the exceptions, with the others reachable from it. */
void gasync_throw_failures(HashTable *failures);

ZEND_COLD void gasync_throw_fiber_error(const char *message);
ZEND_COLD void gasync_throw_switch_blocked(void);

#endif
