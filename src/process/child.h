/* The life of a forked worker. It never acts on what it inherited, and finishes what is its own. */

#ifndef GASYNC_CHILD_H
#define GASYNC_CHILD_H

#include "src/process/process.h"

#include <signal.h>

/* Every signal is blocked. The mask is the one to go on with. */
ZEND_NORETURN void gasync_child_run(
	pid_t parent, const sigset_t *mask, gasync_child_main main, void *context, HashTable *kept);

/* "Class: message". The message is cut to that length. */
zend_string *gasync_exception_summary(zend_object *exception, size_t max_length);

#endif
