/* What a ProcessPool's worker does: it answers one request after another. */

#ifndef GASYNC_POOL_CHILD_H
#define GASYNC_POOL_CHILD_H

#include "src/support.h"

typedef struct gasync_pool_child {
	zend_object *job;
	int fds[2]; /* The parent's end, and the child's. */
} gasync_pool_child;

/* A gasync_child_main, for a gasync_pool_child. */
void gasync_pool_child_main(void *context);

#endif
