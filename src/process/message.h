/* What passes between a ProcessPool and its workers: a length, and then a serialized value. */

#ifndef GASYNC_MESSAGE_H
#define GASYNC_MESSAGE_H

#include "src/support.h"

typedef struct gasync_message_header {
	uint64_t length; /* Of the whole message. */
	/* The worker is ending. The value is [summary, serialized exception if it can be, its code if that is a string]. */
	uint64_t failed;
} gasync_message_header;

/* Gives the whole message, or NULL after throwing. */
zend_string *gasync_message_encode(zval *value);

/* Never throws. */
zend_string *gasync_message_encode_failure(zend_object *exception);

/* Whether the bytes hold a whole message. */
bool gasync_message_complete(const zend_string *bytes);

static inline bool gasync_message_failed(const zend_string *message)
{
	return ((const gasync_message_header *) ZSTR_VAL(message))->failed;
}

/* Gives the value, or throws the failure. */
void gasync_message_decode(const zend_string *message, zval *value);

#endif
