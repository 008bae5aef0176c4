/* The load client of the echo rows. It talks to 127.0.0.1 only, and checks every byte that comes back.
 *
 * Usage: load PORT REQUESTS tcp|udp CONNECTIONS BYTES IDLE
 *
 * Each connection keeps one message in flight. There are three steps: open and warm the busy connections; open the
 * idle ones, with one message on each; make the requests. After each it prints the number of messages echoed and waits
 * for a line, so that the server can be measured in between. */

#include <arpa/inet.h>
#include <err.h>
#include <errno.h>
#include <netinet/tcp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#define MAX_EVENTS 256
#define MAX_SECONDS 240
#define MAX_SILENCE_MS 10000
#define WARM_UP_MESSAGES 10
/* Fewer than any server's listen backlog holds. */
#define CONNECTS_AT_ONCE 100
/* A message is a window on the pattern, and moves each time, so that a stale or misdirected reply shows. */
#define WINDOWS 65521

typedef struct connection {
	int fd;
	bool wants_write;
	const char *message;
	size_t sent, received;
} connection;

static struct sockaddr_in server = {.sin_family = AF_INET};
static int poller, socket_type;
static size_t message_size;
static char *pattern, *reply;

static long check(long result, const char *call)
{
	if (result < 0) {
		err(1, "%s", call);
	}
	return result;
}

static void *allocate(size_t count, size_t size)
{
	void *memory = calloc(count, size);

	if (!memory) {
		err(1, "calloc");
	}
	return memory;
}

static long number(const char *text, long least, long most)
{
	char *end;
	long value = strtol(text, &end, 10);

	if (end == text || *end || value < least || value > most) {
		errx(2, "'%s' is not a number from %ld to %ld", text, least, most);
	}
	return value;
}

static void watch(connection *conn, int operation)
{
	struct epoll_event event = {.events = EPOLLIN | (conn->wants_write ? EPOLLOUT : 0), .data.ptr = conn};

	check(epoll_ctl(poller, operation, conn->fd, &event), "epoll_ctl");
}

static void open_connection(connection *conn)
{
	/* Closing with a reset leaves no TIME_WAIT entries to use up the next run's ports. */
	struct linger reset = {.l_onoff = 1};
	int on = 1;

	conn->fd = (int) check(socket(AF_INET, socket_type, 0), "socket");
	if (socket_type == SOCK_STREAM) {
		check(setsockopt(conn->fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof(on)), "setsockopt");
		check(setsockopt(conn->fd, SOL_SOCKET, SO_LINGER, &reset, sizeof(reset)), "setsockopt");
	}
	check(connect(conn->fd, (struct sockaddr *) &server, sizeof(server)), "connect");
	watch(conn, EPOLL_CTL_ADD);
}

static void send_more(connection *conn)
{
	ssize_t length = send(conn->fd, conn->message + conn->sent, message_size - conn->sent, MSG_DONTWAIT | MSG_NOSIGNAL);

	if (length >= 0 || errno != EAGAIN) {
		conn->sent += check(length, "send");
	}
	if (conn->wants_write != (conn->sent < message_size)) {
		conn->wants_write = !conn->wants_write;
		watch(conn, EPOLL_CTL_MOD);
	}
}

static void send_message(connection *conn)
{
	static size_t window;

	window = (window + 1) % WINDOWS;
	conn->message = pattern + window;
	conn->sent = conn->received = 0;
	send_more(conn);
}

/* Returns whether the whole message is back. */
static bool receive_more(connection *conn)
{
	ssize_t length = recv(conn->fd, reply, message_size + 1, MSG_DONTWAIT);

	if (length < 0 && errno == EAGAIN) {
		return false;
	}
	if (check(length, "recv") == 0) {
		errx(1, "the server closed a connection");
	}
	if (conn->received + length > conn->sent || memcmp(reply, conn->message + conn->received, length) != 0) {
		errx(1, "the reply differs from the request");
	}
	conn->received += length;
	return conn->received == message_size;
}

static long exchange(connection *conns, long count, long messages)
{
	struct epoll_event events[MAX_EVENTS];
	long started = 0, echoed = 0;

	for (; started < count && started < messages; started++) {
		send_message(&conns[started]);
	}
	while (echoed < messages) {
		int ready = epoll_wait(poller, events, MAX_EVENTS, MAX_SILENCE_MS);

		if (ready == 0) {
			errx(1, "the server stopped answering after %ld messages", echoed);
		}
		for (int i = 0; i < ready; i++) {
			connection *conn = events[i].data.ptr;

			if (events[i].events & EPOLLOUT) {
				send_more(conn);
			}
			if ((events[i].events & ~EPOLLOUT) && receive_more(conn)) {
				echoed++;
				if (started < messages) {
					started++;
					send_message(conn);
				}
			}
		}
	}
	return echoed;
}

static long open_all(connection *conns, long count, long messages_each)
{
	long echoed = 0;

	for (long first = 0; first < count; first += CONNECTS_AT_ONCE) {
		long batch = count - first < CONNECTS_AT_ONCE ? count - first : CONNECTS_AT_ONCE;

		for (long i = 0; i < batch; i++) {
			open_connection(&conns[first + i]);
		}
		echoed += exchange(&conns[first], batch, batch * messages_each);
	}
	return echoed;
}

static void end_step(long echoed)
{
	printf("%ld\n", echoed);
	check(fflush(stdout), "fflush");
	if (getchar() == EOF) {
		exit(0);
	}
}

int main(int argc, char **argv)
{
	if (argc != 7 || (strcmp(argv[3], "tcp") != 0 && strcmp(argv[3], "udp") != 0)) {
		errx(2, "usage: load PORT REQUESTS tcp|udp CONNECTIONS BYTES IDLE");
	}
	server.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
	server.sin_port = htons(number(argv[1], 1, 65535));
	socket_type = strcmp(argv[3], "tcp") == 0 ? SOCK_STREAM : SOCK_DGRAM;
	message_size = number(argv[5], 1, 1 << 26);

	long requests = number(argv[2], 1, 100000000);
	long busy = number(argv[4], 1, 10000);
	long idle = number(argv[6], 0, 50000);
	connection *conns = allocate(busy + idle, sizeof(*conns));

	alarm(MAX_SECONDS);
	poller = (int) check(epoll_create1(0), "epoll_create1");
	reply = allocate(message_size + 1, 1);
	pattern = allocate(message_size + WINDOWS, 1);
	for (size_t i = 0; i < message_size + WINDOWS; i++) {
		pattern[i] = (char) random();
	}

	end_step(open_all(conns, busy, WARM_UP_MESSAGES));
	end_step(open_all(conns + busy, idle, 1));
	end_step(exchange(conns, busy, requests));
	free(conns);
	return 0;
}
