#include "src/loop/loop.h"

#include "src/loop/idle.h"
#include "src/loop/signal.h"
#include "src/loop/timer.h"
#include "src/loop/watcher.h"

#define GASYNC_MAX_PARTS 12

/* Written only while the module starts. */
static const gasync_part *gasync_parts[GASYNC_MAX_PARTS];
static int gasync_part_count;

void gasync_loop_register(const gasync_part *part)
{
	ZEND_ASSERT(gasync_part_count < GASYNC_MAX_PARTS);
	gasync_parts[gasync_part_count++] = part;
}

bool gasync_loop_has_jobs(void)
{
	return !gasync_list_empty(&GASYNC_G(loop).pass) || !gasync_list_empty(&GASYNC_G(loop).ready);
}

static bool gasync_loop_has_sources(void)
{
	return GASYNC_G(timers).count || GASYNC_G(poll).active || !gasync_list_empty(&GASYNC_G(idles).list);
}

bool gasync_loop_has_work(void)
{
	return GASYNC_G(loop).holds || gasync_loop_has_jobs() || gasync_loop_has_sources();
}

/* The engine runs signal handlers and enforces max_execution_time only around calls, so make one. */
static bool gasync_loop_handle_interrupts(void)
{
	bool signalled = gasync_signals_deliver();

	if (EXPECTED(!zend_atomic_bool_load_ex(&EG(vm_interrupt)))) {
		return signalled;
	}
	zend_call_known_function(zend_hash_str_find_ptr(&gasync_ce_gasync->function_table, ZEND_STRL("now")), NULL,
		gasync_ce_gasync, NULL, 0, NULL, NULL);
	return true;
}

static uint64_t gasync_loop_wait_time(uint64_t max_wait, bool in_turn)
{
	gasync_loop_state *loop = &GASYNC_G(loop);

	if (loop->wake || gasync_loop_has_jobs() || (in_turn && (loop->stop || !gasync_loop_has_work()))) {
		return 0;
	}
	if (GASYNC_G(timers).count) {
		uint64_t deadline = gasync_timers_next(), now = gasync_now();

		return deadline > now ? MIN(max_wait, deadline - now) : 0;
	}
	if (in_turn && loop->mode != GASYNC_RUN_ONCE && !gasync_loop_has_sources()) {
		for (int i = 0; i < gasync_part_count; i++) {
			if (gasync_parts[i]->stalled) {
				gasync_parts[i]->stalled();
			}
		}
	}
	return max_wait;
}

static void gasync_loop_serve_streams(uint64_t max_wait, bool in_turn)
{
	bool served = gasync_watchers_serve_fed();

	if (UNEXPECTED(EG(exception))) {
		return;
	}
	served |= gasync_loop_handle_interrupts();

	uint64_t wait = served ? 0 : gasync_loop_wait_time(max_wait, in_turn);
	if (UNEXPECTED(EG(exception))) {
		return;
	}
	for (int i = 0; i < gasync_part_count; i++) {
		if (gasync_parts[i]->tidy) {
			gasync_parts[i]->tidy();
		}
	}

	GASYNC_G(loop).wake = false;
	gasync_watchers_poll(wait);
	if (EXPECTED(!EG(exception))) {
		gasync_loop_handle_interrupts();
	}
}

void gasync_loop_dispatch(uint64_t max_wait)
{
	gasync_loop_serve_streams(max_wait, false);
}

static zend_always_inline bool gasync_loop_interrupted(void)
{
	return GASYNC_G(loop).stop || EG(exception);
}

static void gasync_loop_run_pass(void)
{
	gasync_link *pass = &GASYNC_G(loop).pass;

	while (!gasync_list_empty(pass) && !gasync_loop_interrupted()) {
		gasync_job *job = GASYNC_CONTAINER(gasync_list_shift(pass), gasync_job, link);

		job->ops->run(job);
	}
}

static void gasync_loop_run_between_passes(uint64_t max_wait)
{
	gasync_timers_fire();
	gasync_idles_run();
	if (gasync_loop_interrupted()) {
		return;
	}
	gasync_loop_serve_streams(max_wait, true);
	if (!gasync_loop_interrupted()) {
		gasync_timers_fire();
	}
}

static zend_always_inline void gasync_loop_start_pass(bool second)
{
	GASYNC_G(loop).second_pass = second;
	gasync_list_splice(&GASYNC_G(loop).pass, &GASYNC_G(loop).ready);
}

bool gasync_loop_skip_to_next_pass(void)
{
	gasync_loop_state *loop = &GASYNC_G(loop);

	if (gasync_list_empty(&loop->ready) || loop->mode <= GASYNC_RUN_ONCE) {
		return false;
	}
	if (!loop->second_pass
		&& (GASYNC_G(poll).active || !gasync_list_empty(&GASYNC_G(idles).list) || loop->wake
			|| (GASYNC_G(timers).count && gasync_timers_next() <= gasync_now()))) {
		return false;
	}
	gasync_loop_start_pass(!loop->second_pass);
	return true;
}

void gasync_loop_run(gasync_run_mode mode, uint64_t max_wait)
{
	gasync_loop_state *loop = &GASYNC_G(loop);
	uint32_t epoch = loop->epoch;

	loop->stop = false;
	if (mode != GASYNC_RUN_UNTIL) {
		gasync_loop_start_pass(false);
	}

	for (;;) {
		/* Set each time, because GAsync::fork() clears it. */
		loop->mode = mode;
		gasync_loop_run_pass();
		if (gasync_loop_interrupted() || (mode == GASYNC_RUN_UNTIL && epoch != loop->epoch)) {
			break;
		}
		if (!loop->second_pass) {
			gasync_loop_run_between_passes(max_wait);
			if (gasync_loop_interrupted()) {
				break;
			}
		} else if (mode == GASYNC_RUN_ONCE || !gasync_loop_has_work()) {
			break;
		}
		gasync_loop_start_pass(!loop->second_pass);
	}

	loop->mode = GASYNC_RUN_NONE;
	loop->stop = false;
}

bool gasync_loop_startable(void)
{
	if (!gasync_loop_usable()) {
		return false;
	}

	bool inside = GASYNC_G(loop).mode != GASYNC_RUN_NONE;
	for (int i = 0; i < gasync_part_count; i++) {
		inside |= gasync_parts[i]->inside && gasync_parts[i]->inside();
	}
	if (inside) {
		gasync_throw_logic("The loop is already running");
		return false;
	}
	return gasync_poll_driver() != NULL;
}

static bool gasync_has_program_jobs(gasync_link *queue)
{
	GASYNC_LIST_FOREACH (link, queue) {
		if (!GASYNC_CONTAINER(link, gasync_job, link)->ops->internal) {
			return true;
		}
	}
	return false;
}

const char *gasync_loop_busy(void)
{
	for (int i = 0; i < gasync_part_count; i++) {
		const char *work = gasync_parts[i]->busy ? gasync_parts[i]->busy() : NULL;

		if (work) {
			return work;
		}
	}
	return gasync_has_program_jobs(&GASYNC_G(loop).pass) || gasync_has_program_jobs(&GASYNC_G(loop).ready)
		? "a queued callback"
		: NULL;
}

static void gasync_loop_discard_jobs(gasync_reset reason)
{
	gasync_loop_state *loop = &GASYNC_G(loop);

	while (gasync_loop_has_jobs()) {
		gasync_list_splice(&loop->pass, &loop->ready);

		gasync_job *job = GASYNC_CONTAINER(gasync_list_shift(&loop->pass), gasync_job, link);
		if (job->ops->discard) {
			job->ops->discard(job, reason);
		}
	}
}

void gasync_loop_reset(gasync_reset reason)
{
	gasync_loop_state *loop = &GASYNC_G(loop);

	if (reason != GASYNC_RESET_INIT) {
		loop->epoch++;
	}
	for (int i = gasync_part_count - 1; i >= 0; i--) {
		if (gasync_parts[i]->reset) {
			gasync_parts[i]->reset(reason);
		}
	}
	gasync_signals_reset();
	gasync_timers_reset(reason);
	gasync_idles_reset();
	/* Jobs that appear during init() were queued on purpose, by an override of clear() or a destructor. */
	if (reason != GASYNC_RESET_INIT) {
		gasync_loop_discard_jobs(reason);
	}
	gasync_poll_reset();
	loop->mode = GASYNC_RUN_NONE;
	loop->stop = loop->wake = false;
}

ZEND_COLD bool gasync_loop_recover(void)
{
	gasync_loop_state *loop = &GASYNC_G(loop);

	if (loop->closed) {
		gasync_throw_logic("Cannot use the loop after the end of the request");
		return false;
	}
	/* A shutdown function gets an empty loop, not the work that the fatal error cut short. */
	if (!loop->recovered) {
		loop->recovered = true;
		gasync_loop_reset(GASYNC_RESET_DROP);
	}
	return true;
}

void gasync_loop_rinit(void)
{
	gasync_list_init(&GASYNC_G(loop).pass);
	gasync_list_init(&GASYNC_G(loop).ready);
	gasync_timers_rinit();
	gasync_idles_rinit();
	gasync_poll_rinit();
}

void gasync_loop_rshutdown(void)
{
	GASYNC_G(loop).closed = true;

	/* Releasing can run PHP code. Each attempt gets past the item that bailed out of the one before. */
	for (volatile bool done = false; !done;) {
		zend_try
		{
			gasync_loop_reset(GASYNC_RESET_END);
			done = true;
		}
		zend_end_try();
	}
}
