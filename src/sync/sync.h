#ifndef GASYNC_SYNC_H
#define GASYNC_SYNC_H

void gasync_sync_minit(void);
void gasync_sync_rinit(void);

void gasync_group_minit(void);
void gasync_channel_minit(void);
void gasync_semaphore_minit(void);
void gasync_pool_minit(void);

#endif
