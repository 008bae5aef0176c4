#include "src/net/linger.h"

#include "src/loop/timer.h"

#include <fcntl.h>
#include <linux/sockios.h>
#include <sys/ioctl.h>

/* The kernel has no event for an empty send queue, so look from time to time. */
#define GASYNC_LINGER_INTERVAL (GASYNC_NS_PER_SECOND / 100)

#define GASYNC_DISCARD_SIZE 65536
#define GASYNC_DISCARD_READS 256

typedef struct gasync_lingerer {
	int fd;
	int unsent;
	bool peer_talking;
	uint64_t timeout;
	uint64_t progressed_at;
} gasync_lingerer;

typedef struct gasync_lingering {
	gasync_timer timer;
	uint64_t next_look;
	gasync_lingerer *sockets;
	size_t count;
	size_t capacity;
} gasync_lingering;

/* A reset also loses what is sent but not acknowledged, though only a talking peer is likely to cause one so soon.
 * Gives 0 for anything but TCP. */
static int gasync_linger_unsent(int fd, bool peer_talking)
{
	int bytes = 0;

	if (ioctl(fd, SIOCOUTQNSD, &bytes) != 0 || (peer_talking && ioctl(fd, SIOCOUTQ, &bytes) != 0)) {
		return 0;
	}
	return bytes;
}

int gasync_linger_prepare(int fd, bool *peer_talking)
{
	int unread = 0;

	*peer_talking |= ioctl(fd, FIONREAD, &unread) == 0 && unread > 0;
	return gasync_linger_unsent(fd, *peer_talking) ? fcntl(fd, F_DUPFD_CLOEXEC, 0) : -1;
}

/* Gives false once the socket can be closed. */
static bool gasync_lingerer_advance(gasync_lingerer *socket, uint64_t now)
{
	/* With MSG_TRUNC, TCP discards input without copying it. The peer may not read until it has written. */
	char *unused = emalloc(GASYNC_DISCARD_SIZE);
	ssize_t discarded;
	int reads = 0;

	do {
		discarded = recv(socket->fd, unused, GASYNC_DISCARD_SIZE, MSG_TRUNC | MSG_DONTWAIT);
		socket->peer_talking |= discarded > 0;
	} while (discarded == GASYNC_DISCARD_SIZE && ++reads < GASYNC_DISCARD_READS);

	bool ended = discarded == 0 || (discarded < 0 && errno != EAGAIN);
	efree(unused);
	if (ended) {
		return false;
	}

	int unsent = gasync_linger_unsent(socket->fd, socket->peer_talking);
	if (unsent != socket->unsent) {
		socket->unsent = unsent;
		socket->progressed_at = now;
	}
	return unsent && now - socket->progressed_at < socket->timeout;
}

static void gasync_linger_look(gasync_timer *timer, uint64_t now)
{
	gasync_lingering *lingering = GASYNC_CONTAINER(timer, gasync_lingering, timer);
	bool talking = false;
	size_t kept = 0;

	for (size_t i = 0; i < lingering->count; i++) {
		gasync_lingerer *socket = &lingering->sockets[i];

		if (gasync_lingerer_advance(socket, now)) {
			talking |= socket->peer_talking;
			lingering->sockets[kept++] = *socket;
		} else {
			close(socket->fd);
		}
	}
	lingering->count = kept;

	/* However many there are, looking takes a small part of the time. */
	lingering->next_look = now + GASYNC_LINGER_INTERVAL * (1 + kept / 256);
	if (talking) {
		gasync_timer_arm(timer, lingering->next_look);
	}
}

void gasync_linger(int fd, bool peer_talking, uint64_t timeout)
{
	static const gasync_timer_ops ops = {.fire = gasync_linger_look};
	gasync_lingering *lingering = GASYNC_G(net).lingering;
	uint64_t now = gasync_now();

	if (!lingering) {
		lingering = GASYNC_G(net).lingering = ecalloc(1, sizeof(*lingering));
		gasync_timer_init(&lingering->timer, &ops);
	}
	shutdown(fd, SHUT_WR);
	lingering->sockets =
		gasync_array_grow(lingering->sockets, &lingering->capacity, lingering->count, sizeof(gasync_lingerer));
	lingering->sockets[lingering->count++] =
		(gasync_lingerer){.fd = fd, .peer_talking = peer_talking, .timeout = timeout, .progressed_at = now};
	if (peer_talking) {
		gasync_timer_arm(&lingering->timer, lingering->next_look);
	}
}

void gasync_linger_tidy(void)
{
	gasync_lingering *lingering = GASYNC_G(net).lingering;

	if (lingering && lingering->count) {
		uint64_t now = gasync_now();

		if (now >= lingering->next_look) {
			gasync_linger_look(&lingering->timer, now);
		}
	}
}

void gasync_linger_reset(gasync_reset reason)
{
	gasync_lingering *lingering = GASYNC_G(net).lingering;

	if (!lingering) {
		return;
	}
	gasync_timer_disarm(&lingering->timer);
	for (size_t i = 0; i < lingering->count; i++) {
		close(lingering->sockets[i].fd);
	}
	efree(lingering->sockets);
	efree(lingering);
	GASYNC_G(net).lingering = NULL;
}
