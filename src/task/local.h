#ifndef GASYNC_LOCAL_H
#define GASYNC_LOCAL_H

#include "src/task/task.h"

void gasync_local_minit(void);

/* The running code's TaskLocal values, for a task that it starts. Owned, or NULL. */
zend_array *gasync_locals_share(void);

#endif
