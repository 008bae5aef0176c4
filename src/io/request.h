/* Reads and writes that stand in line on a stream. */

#ifndef GASYNC_REQUEST_H
#define GASYNC_REQUEST_H

#include "src/io/stream.h"

/* Advances the first request of that direction, if there is one. The record is pinned, and its stream open. */
void gasync_requests_serve(gasync_stream *record, uint32_t direction);

/* Whether the first write can end without room in the kernel. */
bool gasync_write_is_ready(gasync_stream *record);

/* Waits in line until the stream is readable. The caller holds its resource, and has seen that it is not taken. */
bool gasync_stream_await_readable(php_stream *stream);

/* Takes over the exception. */
void gasync_request_fail(gasync_stream *record, gasync_wait *wait, zend_object *exception);

#endif
