/* Closing a TCP socket makes the kernel answer any further input with a reset, and drop the output that it still
 * holds. So a socket with output in the kernel stays half-open, out of sight, until that has gone. */

#ifndef GASYNC_LINGER_H
#define GASYNC_LINGER_H

#include "src/loop/loop.h"

/* Call before closing the socket. Gives a copy to pass on once it is closed, or -1 if it need not linger. */
int gasync_linger_prepare(int fd, bool *peer_talking);

/* Takes over the descriptor. Only a talking peer keeps the loop alive: for a quiet one, a plain close does no harm. */
void gasync_linger(int fd, bool peer_talking, uint64_t timeout);

void gasync_linger_tidy(void);
void gasync_linger_reset(gasync_reset reason);

#endif
