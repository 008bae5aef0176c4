#ifndef GASYNC_NET_H
#define GASYNC_NET_H

void gasync_net_minit(void);
void gasync_net_rinit(void);

#endif
