#include "src/sync/sync.h"

#include "src/globals.h"

void gasync_sync_minit(void)
{
	gasync_group_minit();
	gasync_channel_minit();
	gasync_semaphore_minit();
	gasync_pool_minit();
}

void gasync_sync_rinit(void)
{
	gasync_list_init(&GASYNC_G(sync).cancelling);
}
