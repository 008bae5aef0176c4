/* The PHP classes of this folder. */

#ifndef GASYNC_LOOP_CLASSES_H
#define GASYNC_LOOP_CLASSES_H

#include "src/loop/loop.h"

extern zend_class_entry *gasync_ce_gstream;

void gasync_gstream_minit(void);
void gasync_gtimer_minit(void);
void gasync_gdriver_minit(void);

void gasync_gstream_set_result(zend_object *object, zval *value);

/* The descriptor on which the kernel can wait for the stream, or -1. Runs no PHP code. */
int gasync_pollable_fd(php_stream *stream);

/* Checks a ($sec, $usec) pair of arguments. */
bool gasync_wait_limit(zend_long seconds, zend_long microseconds, uint64_t *limit);

#endif
