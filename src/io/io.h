#ifndef GASYNC_IO_H
#define GASYNC_IO_H

void gasync_io_minit(void);
void gasync_io_rinit(void);
void gasync_storage_minit(void);

#endif
