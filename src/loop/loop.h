/* The turn and the ready queue. docs/loop.md gives the order of a turn. */

#ifndef GASYNC_LOOP_H
#define GASYNC_LOOP_H

#include "src/support.h"

#include <time.h>

#define GASYNC_DEFAULT_WAIT (GASYNC_NS_PER_SECOND / 10)

typedef enum gasync_reset {
	GASYNC_RESET_INIT, /* GAsync::init(), when no part is busy. */
	GASYNC_RESET_DROP, /* GAsync::fork(), or a fatal error: at any point of a turn. */
	GASYNC_RESET_END, /* The end of the request. */
} gasync_reset;

typedef struct gasync_job gasync_job;

typedef struct gasync_job_ops {
	/* The job has left the queue. An exception ends the loop's run. */
	void (*run)(gasync_job *job);
	/* Called instead of run when the loop drops its work. May be NULL. */
	void (*discard)(gasync_job *job, gasync_reset reason);
	/* For waits: run is called by the completion itself, and must not run PHP code. */
	bool immediate;
	/* gasync's own housekeeping, which does not forbid GAsync::init(). */
	bool internal;
} gasync_job_ops;

struct gasync_job {
	gasync_link link;
	const gasync_job_ops *ops;
};

/* How the loop reaches the folders that are built on it. Any member may be NULL. */
typedef struct gasync_part {
	/* Names the work that forbids GAsync::init(), or gives NULL. */
	const char *(*busy)(void);
	/* Whether the running code is the part's work, which counts as being inside the loop. */
	bool (*inside)(void);
	/* Drops the part's work. Later parts go first. */
	void (*reset)(gasync_reset reason);
	/* The loop is about to block with only holds left. May throw. */
	void (*stalled)(void);
	/* The loop is about to wait for descriptors. Runs no PHP code. */
	void (*tidy)(void);
} gasync_part;

extern zend_class_entry *gasync_ce_gasync;

void gasync_loop_minit(void);
void gasync_loop_rinit(void);
void gasync_loop_rshutdown(void);
void gasync_loop_register(const gasync_part *part);

const char *gasync_loop_busy(void);
void gasync_loop_reset(gasync_reset reason);
ZEND_COLD bool gasync_loop_recover(void);

/* Call before adding work. Throws when the request has ended. */
static zend_always_inline bool gasync_loop_usable(void)
{
	if (UNEXPECTED(GASYNC_G(loop).closed || CG(unclean_shutdown))) {
		return gasync_loop_recover();
	}
	return true;
}

bool gasync_loop_has_jobs(void);
bool gasync_loop_has_work(void);

/* Throws unless the loop can be run from here. */
bool gasync_loop_startable(void);

/* GASYNC_RUN_UNTIL takes up the turn where the last run left it, and ends when a job sets the stop flag. */
void gasync_loop_run(gasync_run_mode mode, uint64_t max_wait);

/* The stream step of a turn, alone. */
void gasync_loop_dispatch(uint64_t max_wait);

/* Starts the next pass, if nothing lies between it and the one that has just emptied. */
bool gasync_loop_skip_to_next_pass(void);

/* The job that the loop would run next, if it would do nothing else first. */
static zend_always_inline gasync_job *gasync_loop_peek(void)
{
	gasync_loop_state *loop = &GASYNC_G(loop);

	if (UNEXPECTED(loop->stop) || (gasync_list_empty(&loop->pass) && !gasync_loop_skip_to_next_pass())) {
		return NULL;
	}
	return GASYNC_CONTAINER(loop->pass.next, gasync_job, link);
}

static zend_always_inline void gasync_job_queue(gasync_job *job)
{
	gasync_list_append(&GASYNC_G(loop).ready, &job->link);
}

/* Has the job run next: as soon as the running task waits or ends. */
static zend_always_inline void gasync_job_queue_first(gasync_job *job)
{
	gasync_list_prepend(&GASYNC_G(loop).pass, &job->link);
}

/* Queues a call of the closure, and takes over its reference. */
void gasync_defer(zend_object *closure);

/* Throws the exception from the loop, or reports it at the end of the request. Takes over its reference. */
void gasync_defer_exception(zend_object *exception);

/* Nanoseconds on the monotonic clock. */
static zend_always_inline uint64_t gasync_now(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (uint64_t) now.tv_sec * GASYNC_NS_PER_SECOND + (uint64_t) now.tv_nsec;
}

static zend_always_inline double gasync_seconds(uint64_t nanoseconds)
{
	return (double) nanoseconds / 1e9;
}

#endif
