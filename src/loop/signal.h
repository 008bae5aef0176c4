/* Waits for signals. Our handler is installed for a signal exactly while something waits for it. */

#ifndef GASYNC_SIGNAL_H
#define GASYNC_SIGNAL_H

#include "src/loop/wait.h"

#define GASYNC_MAX_SIGNAL 64
#define GASYNC_SIGNAL_BIT(number) (UINT64_C(1) << ((number) -1))

extern const gasync_wait_kind gasync_wait_signal;

/* Whether a handler can be installed for it. */
bool gasync_signal_catchable(zend_long number);

/* Completes the wait with the number of the first of the signals to arrive. */
void gasync_signal_start(gasync_wait *wait, uint64_t numbers);

/* Completes the waits whose signals have arrived, and tells whether there were any. */
bool gasync_signals_deliver(void);

/* Whether a handler set with pcntl_signal() could run while the loop waits. */
bool gasync_signals_handled_in_php(void);

void gasync_signals_reset(void);

#endif
