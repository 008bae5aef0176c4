/* While one task's autoloader waits, other tasks that need the class wait for it. */

#ifndef GASYNC_AUTOLOAD_H
#define GASYNC_AUTOLOAD_H

#include "src/task/task.h"

void gasync_autoload_minit(void);
void gasync_autoload_mshutdown(void);

/* A class whose parent is still loading is in the class table, unlinked, and a look-up then fails without trying
 * the autoloader. So the task's half-made classes go under other keys while it is parked. */
void gasync_autoload_hide(const gasync_task *task, bool hide);

#endif
