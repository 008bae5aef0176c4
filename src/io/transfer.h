/* One non-blocking read or write through PHP's stream layer, with its failure as an exception object.
 * The record is pinned or in use, and its stream is open. Wrappers and filters may run any PHP code. */

#ifndef GASYNC_TRANSFER_H
#define GASYNC_TRANSFER_H

#include "src/io/stream.h"

#define GASYNC_PIECE_SIZE ((size_t) 65536)

/* Gives up to that length (more than a piece only from a bare socket), an empty string at the end of the file, or NULL
 * if there is nothing yet. There may be both data and an error. */
zend_string *gasync_transfer_read(gasync_stream *record, size_t length, zend_object **error);

/* Puts the data back in front of PHP's read buffer, and releases it. */
void gasync_transfer_unread(gasync_stream *record, zend_string *data);

/* Gives the number of bytes taken. With write filters, their output may remain in the record's unsent buffer;
 * each call sends that first. */
size_t gasync_transfer_write(gasync_stream *record, const char *data, size_t length, zend_object **error);

/* The same two on a socket's descriptor. They run no PHP code. */
zend_string *gasync_socket_receive(int fd, size_t length, zend_object **error);
size_t gasync_socket_send(int fd, const char *data, size_t length, zend_object **error);

/* Whether a transfer goes straight to a descriptor, and so runs no PHP code. */
bool gasync_transfer_is_plain(const gasync_stream *record);

/* Makes the stream non-blocking, if it can be. Gives false if its wrapper threw. */
bool gasync_stream_unblock(php_stream *stream);

/* Runs no PHP code. */
bool gasync_stream_encrypted(const gasync_stream *record);

#endif
