/* The least that an echo server can do: one read and one write for each message. Usage: echo tcpEcho|udpEcho */

#include <arpa/inet.h>
#include <err.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#define MAX_EVENTS 256

static char buffer[256 * 1024];

static int check(int result, const char *call)
{
	if (result < 0) {
		err(1, "%s", call);
	}
	return result;
}

static int open_server(int type)
{
	struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
	socklen_t length = sizeof(address);
	int server = check(socket(AF_INET, type, 0), "socket");
	int on = 1;

	check(bind(server, (struct sockaddr *) &address, length), "bind");
	if (type == SOCK_STREAM) {
		/* Accepted sockets inherit it. */
		check(setsockopt(server, IPPROTO_TCP, TCP_NODELAY, &on, sizeof(on)), "setsockopt");
		check(listen(server, SOMAXCONN), "listen");
	}
	check(getsockname(server, (struct sockaddr *) &address, &length), "getsockname");
	printf("%d %d\n", getpid(), ntohs(address.sin_port));
	check(fflush(stdout), "fflush");
	return server;
}

static void watch(int poller, int fd)
{
	struct epoll_event event = {.events = EPOLLIN, .data.fd = fd};

	check(epoll_ctl(poller, EPOLL_CTL_ADD, fd, &event), "epoll_ctl");
}

/* The sockets block. That is safe because the load client keeps reading while it writes. */
static void serve_tcp(int server)
{
	struct epoll_event events[MAX_EVENTS];
	int poller = check(epoll_create1(0), "epoll_create1");

	watch(poller, server);
	for (;;) {
		int ready = epoll_wait(poller, events, MAX_EVENTS, -1);

		for (int i = 0; i < ready; i++) {
			int fd = events[i].data.fd;

			if (fd == server) {
				watch(poller, check(accept(server, NULL, NULL), "accept"));
				continue;
			}
			ssize_t length = recv(fd, buffer, sizeof(buffer), 0);
			if (length <= 0 || send(fd, buffer, length, MSG_NOSIGNAL) != length) {
				close(fd);
			}
		}
	}
}

static void serve_udp(int server)
{
	for (;;) {
		struct sockaddr_in peer;
		socklen_t peer_length = sizeof(peer);
		ssize_t length = recvfrom(server, buffer, sizeof(buffer), 0, (struct sockaddr *) &peer, &peer_length);

		if (length < 0 || sendto(server, buffer, length, 0, (struct sockaddr *) &peer, peer_length) < 0) {
			err(1, "echo");
		}
	}
}

int main(int argc, char **argv)
{
	if (argc == 2 && strcmp(argv[1], "tcpEcho") == 0) {
		serve_tcp(open_server(SOCK_STREAM));
	} else if (argc == 2 && strcmp(argv[1], "udpEcho") == 0) {
		serve_udp(open_server(SOCK_DGRAM));
	}
	errx(2, "usage: echo tcpEcho|udpEcho");
}
