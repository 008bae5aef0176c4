#include "src/task/lifecycle.h"

#include "src/loop/signal.h"
#include "src/task/capture.h"
#include "src/task/scheduler.h"
#include "src/task/worker.h"

#include "zend_smart_str.h"

#define GASYNC_MAX_REPORT_LINES 50

static void gasync_task_describe(smart_str *text, const gasync_task *task)
{
	smart_str_append_printf(text, "spawned at %s:%u", task->file ? ZSTR_VAL(task->file) : "[no file]", task->line);
	if (task->wait.state == GASYNC_WAIT_PENDING && task->fiber) {
		zend_execute_data *frame = gasync_user_frame(task->fiber->base.execute_data);

		smart_str_append_printf(text, ", waiting for %s", task->wait.kind->name);
		if (frame) {
			smart_str_append_printf(text, " at %s:%u", ZSTR_VAL(frame->func->op_array.filename), frame->opline->lineno);
		}
	}
}

/* Lists the tasks, with those that are alike on one line. Gives NULL if there are none. */
static zend_string *gasync_tasks_report(bool announced_only, const char *separator)
{
	HashTable counts;
	smart_str report = {0};
	zend_string *description;
	zval *count;
	uint32_t lines = 0;

	zend_hash_init(&counts, 0, NULL, NULL, false);
	GASYNC_LIST_FOREACH (link, &GASYNC_G(tasks).live) {
		gasync_task *task = GASYNC_CONTAINER(link, gasync_task, live);
		smart_str text = {0};

		if (!announced_only || (task->announce && !task->root.cancelled)) {
			gasync_task_describe(&text, task);
			count = zend_hash_lookup(&counts, text.s);
			ZVAL_LONG(count, Z_TYPE_P(count) == IS_LONG ? Z_LVAL_P(count) + 1 : 1);
			smart_str_free(&text);
		}
	}

	ZEND_HASH_FOREACH_STR_KEY_VAL (&counts, description, count) {
		smart_str_appends(&report, lines ? separator : "");
		if (++lines > GASYNC_MAX_REPORT_LINES) {
			smart_str_append_printf(&report, "and %u more kinds", zend_hash_num_elements(&counts) - lines + 1);
			break;
		}
		smart_str_append_printf(&report, ZEND_LONG_FMT " task%s ", Z_LVAL_P(count), Z_LVAL_P(count) > 1 ? "s" : "");
		smart_str_append(&report, description);
	}
	ZEND_HASH_FOREACH_END();
	zend_hash_destroy(&counts);
	smart_str_0(&report);
	return report.s;
}

static void gasync_tasks_stalled(void)
{
	const gasync_tasks_state *tasks = &GASYNC_G(tasks);

	if (tasks->bare || gasync_signals_handled_in_php() || EG(exception) || gasync_loop_has_jobs()) {
		return;
	}

	smart_str message = {0};
	smart_str_appends(&message, "Deadlock: everything waits, and nothing can end a wait");
	if (tasks->top_wait) {
		smart_str_append_printf(&message, "\n  top-level code, waiting for %s", tasks->top_wait->kind->name);
	}

	zend_string *report = gasync_tasks_report(false, "\n  ");
	if (report) {
		smart_str_append_printf(&message, "\n  %s", ZSTR_VAL(report));
		zend_string_release(report);
	}
	smart_str_0(&message);
	zend_throw_exception(gasync_ce_deadlock, ZSTR_VAL(message.s), 0);
	smart_str_free(&message);
}

/* Forgets a task without running any more of it. What its frames hold stays until the end of the request. */
static void gasync_task_drop(gasync_task *task)
{
	if (!task->fiber) {
		gasync_task_dispose(task);
		return;
	}

	zend_fiber *fiber = &task->fiber->base;
	gasync_wait_withdraw(&task->wait);
	gasync_task_retire(task);
	task->fiber->task = NULL;
	gasync_future_settle(&task->future, GASYNC_FUTURE_CANCELLED, NULL);

	/* One that is running, as the caller of GAsync::fork() may be, goes on as a plain Fiber. */
	if (!fiber->caller) {
		fiber->context.status = ZEND_FIBER_STATUS_DEAD;
		fiber->flags |= ZEND_FIBER_FLAG_THREW;
		GC_ADD_FLAGS(&fiber->std, IS_OBJ_DESTRUCTOR_CALLED);
		PG(report_memleaks) = false;
	}
}

void gasync_tasks_teardown(void)
{
	gasync_tasks_state *tasks = &GASYNC_G(tasks);

	if (tasks->teardown || !(EG(flags) & EG_FLAGS_IN_SHUTDOWN)) {
		return;
	}
	tasks->teardown = true;
	tasks->dispatched = NULL;

	/* After an uncaught exception, unfinished tasks are no news. */
	bool failed = CG(unclean_shutdown) || (PG(last_error_message) && (PG(last_error_type) & E_FATAL_ERRORS));
	zend_string *report = failed ? NULL : gasync_tasks_report(true, "; ");
	if (report) {
		zend_error(E_WARNING, "The script ended with unfinished tasks (await them, or call GAsync::run()): %s",
			ZSTR_VAL(report));
		zend_string_release(report);
	}

	while (!gasync_list_empty(&tasks->live)) {
		gasync_task *task = GASYNC_CONTAINER(tasks->live.next, gasync_task, live);
		zend_fiber *fiber = task->fiber ? &task->fiber->base : NULL;

		/* An uncaught exception in one finally block is a fatal error, after which no destructor runs. */
		if (fiber && fiber->context.status == ZEND_FIBER_STATUS_SUSPENDED && !fiber->caller
			&& !(OBJ_FLAGS(&task->future.std) & OBJ_FLAGS(&fiber->std) & IS_OBJ_DESTRUCTOR_CALLED)) {
			GC_ADD_FLAGS(&task->future.std, IS_OBJ_DESTRUCTOR_CALLED);
			gasync_task_unwind(task);
		} else {
			gasync_task_drop(task);
		}
	}
}

static void gasync_tasks_reset(gasync_reset reason)
{
	gasync_tasks_state *tasks = &GASYNC_G(tasks);

	if (reason == GASYNC_RESET_INIT) {
		return;
	}
	if (tasks->top_wait) {
		gasync_wait_withdraw(tasks->top_wait);
		tasks->top_wait = NULL;
		GASYNC_G(loop).holds--;
	}
	while (!gasync_list_empty(&tasks->live)) {
		gasync_task_drop(GASYNC_CONTAINER(tasks->live.next, gasync_task, live));
	}
	tasks->dispatched = NULL;
	tasks->bare = tasks->masked = 0;
	gasync_table_empty(&tasks->fiber_masks);
	gasync_table_empty(&tasks->autoloads);
	gasync_capture_reset(reason);

	if (reason == GASYNC_RESET_END) {
		gasync_workers_rshutdown();
		gasync_table_empty(&tasks->fiber_locals);
		if (tasks->reporting_text) {
			zend_string_release(tasks->reporting_text);
			tasks->reporting_text = NULL;
		}
	}
}

static const char *gasync_tasks_busy(void)
{
	return GASYNC_G(tasks).count ? "an unfinished task" : NULL;
}

static bool gasync_tasks_inside(void)
{
	return gasync_task_enclosing() != NULL;
}

void gasync_lifecycle_minit(void)
{
	static const gasync_part part = {
		.busy = gasync_tasks_busy,
		.inside = gasync_tasks_inside,
		.reset = gasync_tasks_reset,
		.stalled = gasync_tasks_stalled,
		.tidy = gasync_workers_trim,
	};

	gasync_loop_register(&part);
}
