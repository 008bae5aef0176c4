#include "src/net/datagram.h"

#include "src/net/listener.h"

#define GASYNC_MAX_DATAGRAM 65536

typedef struct gasync_datagram {
	struct gasync_datagram *next;
	zend_string *data;
	zend_string *host; /* NULL for the connected peer. */
	uint16_t port;
} gasync_datagram;

struct gasync_datagrams {
	gasync_socket *socket;
	gasync_datagram *head;
	gasync_datagram *tail;
	size_t size;
	gasync_lookup lookup; /* Of the head's host. The rest wait, which keeps the order. */
	bool resolved;
};

static size_t gasync_datagram_size(const gasync_datagram *datagram)
{
	return sizeof(*datagram) + ZSTR_LEN(datagram->data);
}

size_t gasync_datagrams_size(const gasync_datagrams *datagrams)
{
	return datagrams->size;
}

static void gasync_datagrams_resolved(gasync_lookup *lookup)
{
	gasync_datagrams *datagrams = GASYNC_CONTAINER(lookup, gasync_datagrams, lookup);

	datagrams->resolved = true;
	gasync_connection_schedule(&datagrams->socket->connection);
}

size_t gasync_datagrams_add(gasync_socket *socket, zend_string *data, const zend_string *peer)
{
	uint16_t port = 0;
	zend_string *host = peer ? gasync_host_and_port(ZSTR_VAL(peer), ZSTR_LEN(peer), &port) : NULL;

	if (peer && !host) {
		return 0;
	}

	gasync_datagram *datagram = emalloc(sizeof(*datagram));
	*datagram = (gasync_datagram){.data = zend_string_copy(data), .host = host, .port = port};
	if (socket->datagrams) {
		socket->datagrams->tail->next = datagram;
	} else {
		socket->datagrams = emalloc(sizeof(gasync_datagrams));
		*socket->datagrams =
			(gasync_datagrams){.socket = socket, .head = datagram, .lookup.done = gasync_datagrams_resolved};
	}
	socket->datagrams->tail = datagram;
	socket->datagrams->size += gasync_datagram_size(datagram);
	gasync_connection_schedule(&socket->connection);
	return gasync_datagram_size(datagram);
}

/* The answer is kept for a run of datagrams to one name. */
static void gasync_datagrams_shift(gasync_socket *socket)
{
	gasync_datagrams *datagrams = socket->datagrams;
	gasync_datagram *head = datagrams->head, *next = head->next;

	if (!next || !next->host || !head->host || next->port != head->port
		|| !zend_string_equals(next->host, head->host)) {
		gasync_lookup_clear(&datagrams->lookup);
		datagrams->resolved = false;
	}
	datagrams->head = next;
	datagrams->size -= gasync_datagram_size(head);
	zend_string_release(head->data);
	if (head->host) {
		zend_string_release(head->host);
	}
	efree(head);

	if (!next) {
		efree(datagrams);
		socket->datagrams = NULL;
	}
}

void gasync_datagrams_clear(gasync_socket *socket)
{
	while (socket->datagrams) {
		gasync_datagrams_shift(socket);
	}
}

/* Tries each address, as the socket takes only those of its family. Gives 0 or an errno. */
static int gasync_datagram_send(int fd, const zend_string *data, const gasync_lookup *lookup)
{
	size_t i = 0;

	do {
		const gasync_address *address = lookup ? &lookup->addresses[i] : NULL;

		if (sendto(fd, ZSTR_VAL(data), ZSTR_LEN(data), MSG_DONTWAIT, address ? &address->any : NULL,
				address ? address->length : 0)
			>= 0) {
			return 0;
		}
	} while (lookup && ++i < lookup->count && errno != EAGAIN && errno != ECONNREFUSED);
	return errno;
}

static void gasync_datagram_report(gasync_socket *socket, const char *action, const char *reason)
{
	gasync_socket_report(
		socket, gasync_exception_new(spl_ce_RuntimeException, "Cannot %s a datagram: %s", action, reason));
}

void gasync_datagrams_flush(gasync_socket *socket)
{
	gasync_connection *connection = &socket->connection;
	bool progressed = false;

	connection->blocked = false;
	for (int i = 0; socket->datagrams && gasync_socket_fd(socket) >= 0 && !socket->datagrams->lookup.query; i++) {
		gasync_datagrams *datagrams = socket->datagrams;
		const gasync_datagram *head = datagrams->head;
		gasync_lookup *lookup = head->host ? &datagrams->lookup : NULL;

		if (lookup && !datagrams->resolved
			&& !(datagrams->resolved = gasync_lookup_start(lookup, head->host, head->port))) {
			break;
		}

		int error = i == GASYNC_ACCEPT_BATCH ? EAGAIN
			: lookup && !lookup->count       ? EHOSTUNREACH
											 : gasync_datagram_send(gasync_socket_fd(socket), head->data, lookup);
		if (error == EAGAIN || error == EINTR) {
			connection->blocked = true;
			break;
		}
		if (error) {
			gasync_datagram_report(socket, error == ECONNREFUSED ? "deliver" : "send",
				lookup && !lookup->count ? lookup->error : strerror(error));
		}
		/* A refusal is the answer to an earlier datagram, and this one has not been tried. */
		if (error != ECONNREFUSED) {
			gasync_datagrams_shift(socket);
			progressed = true;
		}
	}

	if (progressed) {
		gasync_socket_note_sent(connection);
	} else {
		gasync_socket_update(socket);
	}
}

/* What PHP had read into its buffer before the socket was adopted counts as one datagram. */
static ssize_t gasync_datagram_read(gasync_socket *socket, char *buffer, gasync_address *peer)
{
	php_stream *stream = socket->connection.record->stream;
	size_t buffered = MIN(gasync_stream_buffered(stream), GASYNC_MAX_DATAGRAM);

	peer->length = sizeof(peer->v6);
	if (EXPECTED(!buffered)) {
		return recvfrom(gasync_socket_fd(socket), buffer, GASYNC_MAX_DATAGRAM, MSG_DONTWAIT, &peer->any, &peer->length);
	}
	if (getpeername(gasync_socket_fd(socket), &peer->any, &peer->length) != 0) {
		peer->length = 0;
	}
	return php_stream_read(stream, buffer, buffered);
}

void gasync_datagrams_receive(gasync_socket *socket)
{
	char *buffer = emalloc(GASYNC_MAX_DATAGRAM);

	for (int i = 0; i < GASYNC_ACCEPT_BATCH && socket->manager && socket->connection.reading && !EG(exception); i++) {
		gasync_address peer;
		ssize_t count = gasync_datagram_read(socket, buffer, &peer);
		zval arguments[2];

		if (count < 0) {
			if (errno != EAGAIN && errno != EINTR) {
				gasync_datagram_report(socket, "deliver", strerror(errno));
			}
			break;
		}
		ZVAL_STRINGL_FAST(&arguments[0], buffer, (size_t) count);
		ZVAL_STR(&arguments[1], gasync_address_text(&peer));
		gasync_socket_raise(socket, GASYNC_EVENT_RECEIVE, 2, arguments, (size_t) count);
		zval_ptr_dtor_str(&arguments[0]);
		zval_ptr_dtor_str(&arguments[1]);
		gasync_socket_update(socket);
	}
	efree(buffer);
}
