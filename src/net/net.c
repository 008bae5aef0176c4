#include "src/net/net.h"

#include "src/net/connector.h"
#include "src/net/linger.h"
#include "src/net/manager.h"

static void gasync_net_reset(gasync_reset reason)
{
	gasync_managers_reset(reason);
	gasync_connectors_reset(reason);
	gasync_connections_reset(reason);
	gasync_linger_reset(reason);
}

void gasync_net_minit(void)
{
	static const gasync_part part = {.reset = gasync_net_reset, .tidy = gasync_linger_tidy};

	gasync_loop_register(&part);
	gasync_manager_minit();
}

void gasync_net_rinit(void)
{
	gasync_list_init(&GASYNC_G(net).managers);
	gasync_list_init(&GASYNC_G(net).connectors);
	gasync_list_init(&GASYNC_G(net).connections);
}
