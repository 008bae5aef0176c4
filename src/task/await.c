#include "src/task/await.h"

ZEND_COLD void gasync_throw_cancelled(gasync_task *task)
{
	if (task) {
		task->future.activity.interruptions++;
	}
	zend_throw_exception(gasync_ce_cancelled, "The task was cancelled", 0);
}

/* Shutdown functions may still wait. Destructors come after them. */
static bool gasync_in_teardown(void)
{
	if (!(EG(flags) & EG_FLAGS_IN_SHUTDOWN)) {
		return false;
	}

	const zend_execute_data *frame = EG(current_execute_data);
	while (frame && frame->prev_execute_data) {
		frame = frame->prev_execute_data;
	}
	return GASYNC_G(tasks).teardown || GASYNC_G(loop).closed || (EG(flags) & EG_FLAGS_OBJECT_STORE_NO_REUSE)
		|| (frame && frame->func && frame->func->common.scope && frame->func->common.scope->destructor == frame->func);
}

/* Why the running code cannot wait, or NULL. The reason is empty if PHP itself forbids switching. */
static zend_always_inline const char *gasync_wait_obstacle(const gasync_task *task)
{
	if (UNEXPECTED(task ? GASYNC_G(tasks).teardown : gasync_in_teardown())) {
		return "Cannot wait after the end of the script";
	}
	if (UNEXPECTED(
			!task && (GASYNC_G(loop).mode != GASYNC_RUN_NONE || GASYNC_G(tasks).masked || gasync_task_enclosing()))) {
		return "Cannot wait in a callback or a generator coroutine: start a task with GAsync::spawn()";
	}
	if (UNEXPECTED(OG(running))) {
		return "Cannot wait in an output handler";
	}
	/* An error handler, called by the compiler. A fatal error leaves this set, for the shutdown functions. */
	if (UNEXPECTED(CG(active_op_array)) && !CG(unclean_shutdown)) {
		return "Cannot wait while PHP is compiling a file";
	}
	return UNEXPECTED(zend_fiber_switch_blocked()) ? "" : NULL;
}

static zend_always_inline bool gasync_wait_check(const gasync_task *task)
{
	if (UNEXPECTED(!task) && !gasync_loop_usable()) {
		return false;
	}

	const char *obstacle = gasync_wait_obstacle(task);
	if (EXPECTED(!obstacle)) {
		return true;
	}
	if (*obstacle) {
		gasync_throw_logic("%s", obstacle);
	} else {
		gasync_throw_switch_blocked();
	}
	return false;
}

bool gasync_wait_allowed(void)
{
	return gasync_wait_check(gasync_task_current());
}

bool gasync_wait_possible(void)
{
	return !gasync_wait_obstacle(gasync_task_current());
}

static void gasync_top_wait_run(gasync_job *job)
{
	GASYNC_G(loop).stop = true;
}

static const gasync_job_ops gasync_top_wait_ops = {.run = gasync_top_wait_run};

static zend_never_inline gasync_wait *gasync_top_wait_begin(const gasync_wait_kind *kind)
{
	if (!gasync_wait_check(NULL) || !gasync_loop_startable()) {
		return NULL;
	}

	gasync_wait *wait = emalloc(sizeof(*wait));
	gasync_wait_init(wait, &gasync_top_wait_ops);
	GASYNC_G(tasks).top_wait = gasync_wait_start(wait, kind);
	GASYNC_G(loop).holds++;
	return wait;
}

static zend_always_inline bool gasync_task_may_wait(gasync_task *task, bool interruptible)
{
	if (!gasync_wait_check(task)) {
		return false;
	}
	if (UNEXPECTED(task->scope->cancelled) && interruptible) {
		gasync_throw_cancelled(task);
		return false;
	}
	return true;
}

gasync_wait *gasync_wait_begin_slow(const gasync_wait_kind *kind)
{
	gasync_task *task = gasync_task_current();

	if (!task) {
		return gasync_top_wait_begin(kind);
	}
	return gasync_task_may_wait(task, !kind->uninterruptible) ? gasync_wait_start(&task->wait, kind) : NULL;
}

/* Ends a wait that an exception from elsewhere has cut short, and gives the exception to throw. Data that was
 * already handed over wins: the exception is then left to the loop. */
static ZEND_COLD zend_object *gasync_wait_interrupt(gasync_wait *wait, zend_object *exception)
{
	gasync_wait_withdraw(wait);
	if (gasync_is_exit(exception)) {
		return exception;
	}
	if (wait->state == GASYNC_WAIT_DONE && wait->kind->hands_over) {
		gasync_defer_exception(exception);
		return NULL;
	}
	if (wait->state == GASYNC_WAIT_FAILED) {
		zend_exception_set_previous(exception, Z_OBJ(wait->value));
		ZVAL_UNDEF(&wait->value);
	}
	return exception;
}

/* The wait is made ready for its next use before any destructor can run. */
gasync_wait_state gasync_wait_finish(gasync_wait *wait, gasync_task *task, zend_object *interruption, zval *result)
{
	gasync_wait_state state = wait->state;
	zval value;

	ZVAL_COPY_VALUE(&value, &wait->value);
	ZVAL_UNDEF(&wait->value);
	wait->state = GASYNC_WAIT_IDLE;

	if (UNEXPECTED(interruption)) {
		zend_throw_exception_internal(interruption);
		state = GASYNC_WAIT_FAILED;
	} else if (EXPECTED(state == GASYNC_WAIT_DONE)) {
		if (result) {
			ZVAL_COPY_VALUE(result, &value);
			return state;
		}
	} else if (state == GASYNC_WAIT_FAILED) {
		zend_throw_exception_internal(Z_OBJ(value));
		return state;
	} else if (state == GASYNC_WAIT_CANCELLED) {
		gasync_throw_cancelled(task);
		state = GASYNC_WAIT_FAILED;
	}
	i_zval_ptr_dtor(&value);
	return state;
}

gasync_wait_state gasync_top_await(gasync_wait *wait, zval *result)
{
	zend_object *interruption = NULL;

	gasync_loop_run(GASYNC_RUN_UNTIL, GASYNC_DEFAULT_WAIT);

	if (GASYNC_G(tasks).top_wait == wait) {
		GASYNC_G(tasks).top_wait = NULL;
		GASYNC_G(loop).holds--;
	} else if (!EG(exception)) {
		gasync_throw_logic("The wait was dropped by GAsync::fork()");
	}
	if (EG(exception)) {
		interruption = gasync_wait_interrupt(wait, gasync_exception_take());
	}

	gasync_wait_state state = gasync_wait_finish(wait, NULL, interruption, result);
	efree(wait);
	return state;
}

ZEND_COLD zend_object *gasync_task_disturbed(gasync_task *task, zend_fiber_transfer *transfer)
{
	gasync_wait *wait = &task->wait;

	while (!(transfer->flags & ZEND_FIBER_TRANSFER_FLAG_ERROR)) {
		if (wait->state == GASYNC_WAIT_PENDING && wait->kind->operation) {
			gasync_wait_withdraw(wait);
			zval_ptr_dtor_nogc(&wait->value);
			ZVAL_COPY_VALUE(&wait->value, &transfer->value);
			wait->state = GASYNC_WAIT_DONE;
			return NULL;
		}

		/* The resumer's frame still holds the value, so no destructor runs. */
		zval_ptr_dtor_nogc(&transfer->value);
		if (wait->state != GASYNC_WAIT_PENDING) {
			gasync_wait_withdraw(wait);
			return NULL;
		}
		/* Any other wait promises its result, so it goes on. */
		if (gasync_task_park(task, transfer)) {
			return NULL;
		}
	}
	task->future.activity.interruptions++;
	return gasync_wait_interrupt(wait, Z_OBJ(transfer->value));
}

gasync_wait_state gasync_await(gasync_wait *wait, zval *result)
{
	return gasync_await_inline(wait, result);
}

bool gasync_operation_allowed(const gasync_callable *callback)
{
	if (ZEND_FCI_INITIALIZED(callback->fci)) {
		return gasync_loop_usable();
	}

	gasync_task *task = gasync_task_direct();
	if (UNEXPECTED(!task)) {
		gasync_throw_logic("GAsync::%s() needs a callback outside a task: pass one, or call it inside GAsync::async()",
			get_active_function_name());
		return false;
	}
	return gasync_task_may_wait(task, true);
}

gasync_wait *gasync_operation_begin(const gasync_wait_kind *kind, gasync_callable *callback, zval *subject)
{
	if (!gasync_operation_allowed(callback)) {
		return NULL;
	}
	if (!ZEND_FCI_INITIALIZED(callback->fci)) {
		return gasync_wait_start(&gasync_task_direct()->wait, kind);
	}

	zend_object *closure = gasync_closure(callback);
	return closure ? gasync_callback_wait(kind, closure, subject) : NULL;
}

void gasync_operation_end(gasync_wait *wait, zval *return_value)
{
	if (wait->job.ops == &gasync_task_job_ops) {
		gasync_await_inline(wait, return_value);
	}
}

ZEND_METHOD(GaragLib_GAsync_GAsync, yield)
{
	static const gasync_wait_kind kind = {.name = "its turn"};

	ZEND_PARSE_PARAMETERS_NONE();

	gasync_wait *wait = gasync_wait_begin(&kind);
	if (EXPECTED(wait)) {
		wait->state = GASYNC_WAIT_DONE;
		gasync_job_queue(&wait->job);
		/* There is no result to lose, so a cancellation that came meanwhile is thrown now. */
		if (gasync_await_inline(wait, NULL) == GASYNC_WAIT_DONE) {
			gasync_checkpoint();
		}
	}
}
