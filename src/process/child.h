/* The life of a forked worker. It never acts on what it inherited, and finishes what is its own. */

#ifndef GASYNC_CHILD_H
#define GASYNC_CHILD_H

#include "src/process/process.h"

/* Every signal is blocked. */
ZEND_NORETURN void gasync_child_run(pid_t parent, gasync_child_main main, void *context, HashTable *kept);

/* In a worker: whether this is a process that the job forked, which must not speak for the worker. */
bool gasync_child_is_copy(void);

/* "Class: message". The message is cut to that length. */
zend_string *gasync_exception_summary(zend_object *exception, size_t max_length);

#endif
