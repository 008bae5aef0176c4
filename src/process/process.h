/* Child processes: forked, watched, reaped, and never left behind. */

#ifndef GASYNC_PROCESS_H
#define GASYNC_PROCESS_H

#include "src/loop/timer.h"
#include "src/loop/watcher.h"

typedef struct gasync_process gasync_process;

struct gasync_process {
	/* Called from the loop, once a watched process has been reaped. */
	void (*exited)(gasync_process *process);
	/* Called instead in a forked copy of the parent, before its loop first waits. Runs no PHP code. May be NULL. */
	void (*disowned)(gasync_process *process);
	gasync_link link;
	gasync_watcher watcher;
	gasync_timer timer;
	pid_t pid;
	unsigned forks;
	bool running; /* Ours, and not yet reaped. */
	bool status_known; /* False if something else reaped it. */
	int status;
};

void gasync_process_minit(void);
void gasync_process_rinit(void);

/* What the child runs. A pending exception is logged, and makes the exit code 1. */
typedef void (*gasync_child_main)(void *context);

/* Only the parent returns: false after throwing. The child keeps those of the managers' sockets that are in kept. */
bool gasync_process_start(gasync_process *process, gasync_child_main main, void *context, HashTable *kept);

/* A watched process keeps the loop alive. */
void gasync_process_watch(gasync_process *process, bool watch);

/* Whether it is still running. If it has ended, this reaps it without the callback. */
bool gasync_process_check(gasync_process *process);

/* Gives false unless it is still our child. */
bool gasync_process_signal(const gasync_process *process, int signal);

/* Blocks until it has ended, kills it if that takes past the deadline, and reaps it. There is no callback. */
void gasync_process_await(gasync_process *process, uint64_t deadline);

/* How long children get to obey SIGTERM. */
#define GASYNC_TERMINATE_TIME (GASYNC_NS_PER_SECOND / 10)

/* "exited with code 3", for a process that has been reaped. */
zend_string *gasync_process_fate(const gasync_process *process);

#endif
