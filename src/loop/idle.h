#ifndef GASYNC_IDLE_H
#define GASYNC_IDLE_H

#include "src/loop/loop.h"

void gasync_idles_rinit(void);
void gasync_idles_run(void);
void gasync_idles_reset(void);

#endif
