#include "src/sync/sync.h"

#include "src/loop/loop.h"

/* A fatal error may have struck while a cancellation was spreading. */
static void gasync_sync_reset(gasync_reset reason)
{
	gasync_sync_rinit();
}

void gasync_sync_minit(void)
{
	static const gasync_part part = {.reset = gasync_sync_reset};

	gasync_loop_register(&part);
	gasync_group_minit();
	gasync_channel_minit();
	gasync_semaphore_minit();
	gasync_pool_minit();
}

void gasync_sync_rinit(void)
{
	gasync_list_init(&GASYNC_G(sync).cancelling);
}
