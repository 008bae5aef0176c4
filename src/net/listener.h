#ifndef GASYNC_LISTENER_H
#define GASYNC_LISTENER_H

#include "src/net/address.h"
#include "src/net/connection.h"

/* How many connections or datagrams one socket may take before the others have their turn. */
#define GASYNC_ACCEPT_BATCH 64

/* How long to leave a listener alone when there are no descriptors or no memory. */
#define GASYNC_ACCEPT_BACKOFF (GASYNC_NS_PER_SECOND / 20)

/* Binds, listens unless it is a datagram socket, and stores the real port. Gives -1 after throwing. */
int gasync_listen(const zend_string *host, uint16_t *port, int type, int backlog);

/* Gives a non-blocking, close-on-exec socket, or a negative errno: -EAGAIN when none is waiting. */
int gasync_accept(int listener);

/* Adopts the connections that wait on a manager's listener. */
void gasync_listener_ready(gasync_connection *connection, uint32_t direction);

#endif
