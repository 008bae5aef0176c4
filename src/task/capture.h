/* Collects the warnings of a native call, which the program's own error handler then does not see. */

#ifndef GASYNC_CAPTURE_H
#define GASYNC_CAPTURE_H

#include "src/loop/loop.h"

typedef struct gasync_capture gasync_capture;

gasync_capture *gasync_capture_begin(void);

/* Gives the warnings' text, or NULL. */
zend_string *gasync_capture_end(gasync_capture *capture);

/* Gives the error handler back to the program while the capturing task is parked, or takes it again. */
void gasync_capture_toggle(gasync_capture *capture);

void gasync_capture_reset(gasync_reset reason);

#endif
