/* A manager's UDP sockets. They bypass PHP's stream layer, which would cut and join datagrams. */

#ifndef GASYNC_DATAGRAM_H
#define GASYNC_DATAGRAM_H

#include "src/net/socket.h"

typedef struct gasync_datagrams gasync_datagrams;

/* The memory that the queue takes, which is never 0. */
size_t gasync_datagrams_size(const gasync_datagrams *datagrams);

/* Queues a datagram, and gives what it adds to that size; or 0 if the peer (which may be NULL) is malformed. */
size_t gasync_datagrams_add(gasync_socket *socket, zend_string *data, const zend_string *peer);

void gasync_datagrams_flush(gasync_socket *socket);
void gasync_datagrams_receive(gasync_socket *socket);
void gasync_datagrams_clear(gasync_socket *socket);

#endif
