/* All mutable state. It is zeroed when a request starts, and released when it ends. */

#ifndef GASYNC_GLOBALS_H
#define GASYNC_GLOBALS_H

#ifdef HAVE_CONFIG_H
# include "config.h"
#endif

#include "php_gasync.h"
#include "src/compat.h"
#include "src/list.h"

typedef enum gasync_run_mode {
	GASYNC_RUN_NONE,
	GASYNC_RUN_ONCE,
	GASYNC_RUN_ALL,
	GASYNC_RUN_UNTIL, /* Under a wait in top-level code, which stop() does not end. */
} gasync_run_mode;

typedef struct gasync_loop_state {
	gasync_link pass; /* The jobs of the current pass over the ready queue. */
	gasync_link ready; /* The jobs of the next. */
	gasync_run_mode mode;
	bool second_pass;
	bool stop;
	bool wake;
	bool closed; /* The request is ending. */
	bool recovered; /* The work that a fatal error interrupted has been dropped. */
	uint32_t holds; /* Unfinished tasks and top-level waits. */
	uint32_t epoch; /* Counts the times that all work was dropped. */
} gasync_loop_state;

#define GASYNC_TIMER_RUNS 16

typedef struct gasync_timers_state {
	gasync_link runs[GASYNC_TIMER_RUNS];
	uint64_t run_starts[GASYNC_TIMER_RUNS]; /* The deadline of each run's first timer, or UINT64_MAX. */
	uint64_t run_ends[GASYNC_TIMER_RUNS]; /* Of its last, or 0. */
	uint32_t run_count; /* The runs from here on are empty. */
	struct gasync_timer_entry *heap;
	uint32_t heap_count;
	uint32_t heap_capacity;
	uint32_t count;
	uint64_t sequence;
} gasync_timers_state;

typedef struct gasync_idles_state {
	HashTable by_handle;
	gasync_link list;
	gasync_link *cursor;
	uint64_t sequence;
} gasync_idles_state;

typedef struct gasync_poll_state {
	const struct gasync_driver *driver;
	void *backend; /* The driver's own state, or NULL until it is needed. */
	zend_object *driver_object;
	unsigned forks; /* gasync_forks when the backend was opened. */
	struct gasync_watcher **by_fd;
	size_t fd_capacity;
	uint32_t active; /* Watchers that want something. */
	uint32_t polled; /* Those of them with a descriptor. */
	bool stale_report;
	gasync_link fed; /* Watchers to look at before the next wait. */
	gasync_link serving;
	gasync_link reported;
} gasync_poll_state;

typedef struct gasync_workers_state {
	gasync_link all;
	gasync_link idle;
	uint32_t count;
	uint32_t idle_count;
	uint32_t idle_low; /* The fewest idle workers since checked_at. */
	uint32_t surplus;
	uint64_t checked_at;
	uint32_t unmerged; /* Stacks whose guard page is a mapping of its own. */
	uint32_t unmerged_limit;
	size_t merged_bytes;
} gasync_workers_state;

typedef struct gasync_tasks_state {
	gasync_link live;
	struct gasync_task *dispatched; /* The task that the loop entered, which may hand over to the next. */
	struct gasync_wait *top_wait;
	uint32_t count;
	uint32_t unstarted;
	uint32_t bare; /* Tasks in a Fiber::suspend() of their own. */
	uint32_t masked; /* As gasync_task.masked, for code that runs in no task's fiber. */
	bool teardown;
	bool observed; /* A debugger or profiler expects each fiber to have its own stack. */
	zend_ini_entry *reporting_entry;
	zend_string *reporting_text;
	int reporting;
	struct gasync_capture *capture;
	zend_object *capture_handler;
	HashTable autoloads;
	HashTable fiber_locals;
	HashTable fiber_masks; /* By handle: how many masks began in each Fiber that is not a task. */
	zend_array *locals; /* Those of top-level code. */
	zend_ulong local_ids;
} gasync_tasks_state;

typedef struct gasync_sync_state {
	gasync_link cancelling; /* Groups whose members are still to be cancelled. The first is being worked on. */
	uint64_t selects;
} gasync_sync_state;

typedef struct gasync_io_state {
	gasync_link streams;
	HashTable by_id; /* The records that their streams do not lead to: unpollable or closed. */
	zend_string *spare; /* A read buffer that no result took over. */
} gasync_io_state;

typedef struct gasync_net_state {
	gasync_link managers; /* Those that have sockets. */
	gasync_link connectors;
	gasync_link connections; /* Those that own a descriptor. */
	struct gasync_lingering *lingering;
	uint32_t accepts;
} gasync_net_state;

typedef struct gasync_processes_state {
	gasync_link children;
	gasync_link managers; /* Those that have work. */
} gasync_processes_state;

ZEND_BEGIN_MODULE_GLOBALS(gasync)
	gasync_loop_state loop;
	gasync_timers_state timers;
	gasync_idles_state idles;
	gasync_poll_state poll;
	struct gasync_signals *signals;
	gasync_tasks_state tasks;
	gasync_workers_state workers;
	gasync_sync_state sync;
	gasync_link coroutines;
	gasync_io_state io;
	gasync_net_state net;
	gasync_processes_state processes;
ZEND_END_MODULE_GLOBALS(gasync)

#pragma GCC visibility push(hidden)
ZEND_EXTERN_MODULE_GLOBALS(gasync)
#pragma GCC visibility pop

#define GASYNC_G(member) ZEND_MODULE_GLOBALS_ACCESSOR(gasync, member)

#endif
