/* The engine's own fiber functions are private before PHP 8.4, and give each fiber a new stack. So this file
 * switches contexts itself, and keeps the members of zend_fiber as the engine would, for Fiber's methods. */

#include "src/task/scheduler.h"

#include "src/task/engine_state.h"
#include "src/task/lifecycle.h"
#include "src/task/worker.h"

#include "zend_ini.h"

/* The first page of the VM stack is a part of the C stack's top page, which is in memory anyway. */
#define GASYNC_FIRST_VM_PAGE_SLOTS 128

zend_object_handlers gasync_fiber_handlers;
static zend_internal_function *gasync_suspend_method;
static zif_handler gasync_engine_suspend;

/* Of the frame at the bottom of each task. Without a name, the engine crashes on a warning raised there, as by a
 * stream that closes when the job returns. */
static zend_function gasync_bottom_function = {ZEND_INTERNAL_FUNCTION};

/* What a worker needs after a fatal error has cut its task short. */
typedef struct gasync_worker_frame {
	gasync_worker worker;
	gasync_fiber *fiber; /* NULL between tasks. */
	zend_fiber_context *caller;
	bool blocking;
} gasync_worker_frame;

static void gasync_worker_main(zend_fiber_transfer *transfer);

/* The object is never reused, as WeakMap entries would pass from one task to the next. */
static zend_always_inline gasync_fiber *gasync_fiber_new(const gasync_worker *worker)
{
	gasync_fiber *fiber = emalloc(sizeof(*fiber));

	gasync_zero(fiber, sizeof(*fiber));
	zend_object_std_init(&fiber->base.std, zend_ce_fiber);
	fiber->base.std.handlers = &gasync_fiber_handlers;
	fiber->base.previous = &fiber->base.context;
	if (worker) {
		fiber->base.context.handle = worker->context.handle;
		fiber->base.context.stack = worker->context.stack;
		fiber->base.context.function = worker->context.function;
		fiber->base.context.kind = zend_ce_fiber;
	}
	return fiber;
}

static zend_always_inline void gasync_task_bind(gasync_task *task, gasync_fiber *fiber)
{
	fiber->task = task;
	task->fiber = fiber;
	GASYNC_G(tasks).unstarted--;
}

bool gasync_task_bind_idle(gasync_task *task, gasync_worker *worker)
{
	if (task->future.state != GASYNC_FUTURE_PENDING || (!worker && !(worker = gasync_worker_take()))) {
		return false;
	}
	gasync_task_bind(task, gasync_fiber_new(worker));
	return true;
}

void gasync_nested_fibers_protect(zend_fiber *outermost, bool protect)
{
	EG(active_fiber)->execute_data = EG(current_execute_data);
	for (zend_fiber *fiber = EG(active_fiber); fiber != outermost; fiber = gasync_fiber_resumer(fiber)) {
		if (protect) {
			GC_ADD_FLAGS(&fiber->std, IS_OBJ_DESTRUCTOR_CALLED);
		} else {
			GC_DEL_FLAGS(&fiber->std, IS_OBJ_DESTRUCTOR_CALLED);
			outermost->execute_data = fiber->stack_bottom->prev_execute_data;
		}
	}
}

/* As a Fiber does, a task starts with the INI value, whatever @ its spawner was under. */
static zend_always_inline int gasync_error_reporting(void)
{
	gasync_tasks_state *tasks = &GASYNC_G(tasks);

	if (UNEXPECTED(!tasks->reporting_entry)) {
		tasks->reporting_entry = zend_hash_find_ptr(EG(ini_directives), ZSTR_KNOWN(ZEND_STR_ERROR_REPORTING));
	}

	zend_string *text = tasks->reporting_entry->value;
	if (!text) {
		return E_ALL;
	}
	if (UNEXPECTED(text != tasks->reporting_text)) {
		if (tasks->reporting_text) {
			zend_string_release(tasks->reporting_text);
		}
		tasks->reporting_text = zend_string_copy(text);
		tasks->reporting = (int) ZEND_STRTOL(ZSTR_VAL(text), NULL, 0);
	}
	return tasks->reporting;
}

/* zend_call_function() less what cannot apply at the bottom of a task, which is a tenth of a short task's cost.
 * Gives false, having done nothing, unless the job is PHP code that takes its arguments by value and position. */
static zend_always_inline bool gasync_task_call_directly(const gasync_task *task, zval *result)
{
	zend_class_entry *scope;
	zend_function *function;
	zend_object *object;

	task->job->handlers->get_closure(task->job, &scope, &function, &object, false);

	uint32_t flags = function->common.fn_flags;
	if (function->type != ZEND_USER_FUNCTION
		|| (flags & (ZEND_ACC_DEPRECATED | ZEND_ACC_RETURN_REFERENCE | ZEND_ACC_GENERATOR)) || task->named
		|| GASYNC_G(tasks).observed) {
		return false;
	}
	for (uint32_t i = 0; i < task->argc; i++) {
		if (ARG_SHOULD_BE_SENT_BY_REF(function, i + 1) || Z_ISREF(task->argv[i])) {
			return false;
		}
	}

	uint32_t info = ZEND_CALL_TOP_FUNCTION | ZEND_CALL_DYNAMIC | ZEND_CALL_CLOSURE
		| (flags & ZEND_ACC_FAKE_CLOSURE ? ZEND_CALL_FAKE_CLOSURE : 0) | (object ? ZEND_CALL_HAS_THIS : 0);
	zend_execute_data *call =
		zend_vm_stack_push_call_frame(info, function, task->argc, object ? (void *) object : scope);
	for (uint32_t i = 0; i < task->argc; i++) {
		ZVAL_COPY(ZEND_CALL_ARG(call, i + 1), &task->argv[i]);
	}
	GC_ADDREF(task->job);
	ZVAL_UNDEF(result);
	zend_init_func_execute_data(call, &function->op_array, result);
	zend_execute_ex(call);
	zend_vm_stack_free_call_frame(call);
	return true;
}

static zend_always_inline void gasync_task_call(gasync_task *task, zend_fiber *fiber, zval *result)
{
	EG(error_reporting) = gasync_error_reporting();
	EG(jit_trace_num) = 0;
	gasync_engine_enter(task, NULL);

	/* For ReflectionFiber. The task owns it. */
	ZVAL_OBJ(&fiber->fci.function_name, task->job);
	if (UNEXPECTED(task->native)) {
		ZVAL_NULL(result);
		task->native(task->job, task->argv, result);
	} else if (UNEXPECTED(!gasync_task_call_directly(task, result))) {
		gasync_call_named(task->job, result, task->argc, task->argv, task->named);
	}
	ZVAL_NULL(&fiber->fci.function_name);

	gasync_task_release_job(task);
	gasync_engine_finish(task);
}

/* Passes the outcome to the task's awaiters. An exception that nobody could await stays pending, for the loop. */
static zend_always_inline void gasync_task_conclude(gasync_task *task, gasync_fiber *fiber, zval *result)
{
	zend_object *exception = EG(exception);
	bool dropped = !fiber->task;

	fiber->task = NULL;
	if (EXPECTED(!dropped)) {
		gasync_task_retire(task);
	}
	if (EXPECTED(!exception)) {
		if (UNEXPECTED(GC_REFCOUNT(&fiber->base.std) > 1)) {
			ZVAL_COPY(&fiber->base.result, result);
		}
		if (EXPECTED(!dropped)) {
			gasync_future_settle(&task->future, GASYNC_FUTURE_DONE, result);
			ZVAL_UNDEF(result);
		}
		return;
	}

	fiber->base.flags |= ZEND_FIBER_FLAG_THREW;
	if (dropped) {
		return;
	}
	if (gasync_is_exit(exception)) {
		gasync_future_settle(&task->future, GASYNC_FUTURE_CANCELLED, NULL);
		return;
	}
	gasync_future_throw(&task->future, gasync_exception_take(), task->root.cancelled);
	if (task->future.state == GASYNC_FUTURE_FAILED && !task->future.observed
		&& (GC_REFCOUNT(&task->future.std) == 1 || GASYNC_G(tasks).teardown)) {
		zend_throw_exception_internal(gasync_future_outcome(&task->future, NULL));
	}
}

/* Ends the Fiber, and releases it and the task. Destructors run here, so nothing may switch fibers. */
static zend_always_inline void gasync_task_release(gasync_worker_frame *frame, gasync_task *task, zval *result)
{
	zend_fiber *fiber = &frame->fiber->base;

	frame->caller = fiber->caller;
	frame->fiber = NULL;
	task->fiber = NULL;
	fiber->caller = NULL;
	fiber->execute_data = fiber->stack_bottom = NULL;
	GC_ADD_FLAGS(&fiber->std, IS_OBJ_DESTRUCTOR_CALLED);
	EG(active_fiber) = NULL;

	/* With observers, the context ends in the usual way, and whoever resumed the Fiber holds it until then. */
	if (EXPECTED(!GASYNC_G(tasks).observed)) {
		frame->worker.context.status = ZEND_FIBER_STATUS_RUNNING;
		EG(current_fiber_context) = &frame->worker.context;
		fiber->context.status = ZEND_FIBER_STATUS_DEAD;
		fiber->context.stack = NULL;
	}
	if (UNEXPECTED(fiber->flags & ZEND_FIBER_FLAG_DESTROYED) && EG(exception) && gasync_is_exit(EG(exception))) {
		zend_clear_exception();
	}

	i_zval_ptr_dtor(result);
	OBJ_RELEASE(&task->future.std);
	OBJ_RELEASE(&fiber->std);
}

/* Runs the dispatched task to its end, and gives the task that follows it directly, if any. */
static zend_always_inline gasync_task *gasync_worker_run_task(gasync_worker_frame *frame, zend_execute_data *bottom)
{
	gasync_task *task = GASYNC_G(tasks).dispatched;
	zend_fiber *fiber = &task->fiber->base;
	zval result;

	frame->fiber = task->fiber;
	bottom->prev_execute_data = fiber->execute_data;
	fiber->execute_data = fiber->stack_bottom = bottom;
	fiber->context.status = ZEND_FIBER_STATUS_RUNNING;
	EG(current_fiber_context) = &fiber->context;
	EG(active_fiber) = fiber;

	gasync_task_call(task, fiber, &result);

	bool from_loop = GASYNC_G(tasks).dispatched == task;
	zend_fiber_switch_block();
	frame->blocking = true;
	gasync_task_conclude(task, frame->fiber, &result);
	gasync_task_release(frame, task, &result);
	frame->blocking = false;
	zend_fiber_switch_unblock();

	if (!from_loop || EG(exception) || frame->worker.size != (size_t) EG(fiber_stack_size)) {
		return NULL;
	}
	return gasync_task_successor(task, &frame->worker);
}

static zend_never_inline ZEND_NORETURN void gasync_worker_serve(gasync_worker_frame *frame, zend_execute_data *bottom)
{
	for (;;) {
		gasync_task *next = gasync_worker_run_task(frame, bottom);
		zend_fiber_transfer transfer = {.context = frame->caller};

		ZVAL_NULL(&transfer.value);
		if (next) {
			transfer.context = gasync_task_dispatch(next, frame->caller, bottom->prev_execute_data);
			if (!next->fiber->base.stack_bottom) {
				continue;
			}
		} else if (EG(exception)) {
			transfer.flags = ZEND_FIBER_TRANSFER_FLAG_ERROR;
			ZVAL_OBJ(&transfer.value, gasync_exception_take());
		}

		if (UNEXPECTED(GASYNC_G(tasks).observed)) {
			gasync_worker_forget(&frame->worker);
			EG(current_fiber_context)->status = ZEND_FIBER_STATUS_DEAD;
		} else {
			gasync_worker_rest(&frame->worker);
		}
		zend_fiber_switch_context(&transfer);
	}
}

/* Carries a fatal error to whoever resumed the task. */
static ZEND_COLD ZEND_NORETURN void gasync_worker_bail_out(gasync_worker_frame *frame)
{
	zend_fiber_transfer transfer = {.context = frame->caller, .flags = ZEND_FIBER_TRANSFER_FLAG_BAILOUT};

	ZVAL_NULL(&transfer.value);
	if (frame->fiber) {
		zend_fiber *fiber = &frame->fiber->base;

		transfer.context = fiber->caller;
		fiber->flags |= ZEND_FIBER_FLAG_BAILOUT;
		fiber->caller = NULL;
		fiber->execute_data = fiber->stack_bottom = NULL;
	}
	if (frame->blocking) {
		zend_fiber_switch_unblock();
	}
	gasync_worker_forget(&frame->worker);
	EG(current_fiber_context)->status = ZEND_FIBER_STATUS_DEAD;
	zend_fiber_switch_context(&transfer);
	abort();
}

/* It never returns: the engine's trampoline remembers the first task's context, which is long gone by then. */
static ZEND_STACK_ALIGNED void gasync_worker_main(zend_fiber_transfer *transfer)
{
	zval slots[GASYNC_FIRST_VM_PAGE_SLOTS];
	zend_vm_stack page = (zend_vm_stack) slots;
	zend_execute_data *bottom = (zend_execute_data *) ZEND_VM_STACK_ELEMENTS(page);
	gasync_worker_frame frame = {0};

	gasync_worker_enrol(&frame.worker, EG(current_fiber_context));
	gasync_context_limit_stack(EG(current_fiber_context));

	page->top = (zval *) bottom;
	page->end = slots + GASYNC_FIRST_VM_PAGE_SLOTS;
	page->prev = NULL;
	memset(bottom, 0, sizeof(*bottom));
	bottom->func = &gasync_bottom_function;
	EG(vm_stack) = page;
	EG(vm_stack_top) = page->top + ZEND_CALL_FRAME_SLOT;
	EG(vm_stack_end) = page->end;
	EG(vm_stack_page_size) = ZEND_FIBER_VM_STACK_SIZE;
	EG(current_execute_data) = bottom;

	zend_first_try
	{
		gasync_worker_serve(&frame, bottom);
	}
	zend_end_try();
	gasync_worker_bail_out(&frame);
}

/* Gives a new task its Fiber. Without a stack, the task fails. */
static bool gasync_task_prepare(gasync_task *task)
{
	gasync_worker *worker = gasync_worker_take();
	gasync_fiber *fiber = gasync_fiber_new(worker);

	if (worker || gasync_worker_allocate(&fiber->base.context, gasync_worker_main)) {
		gasync_task_bind(task, fiber);
		return true;
	}

	GC_ADD_FLAGS(&fiber->base.std, IS_OBJ_DESTRUCTOR_CALLED);
	OBJ_RELEASE(&fiber->base.std);
	gasync_future_throw(&task->future, gasync_exception_take(), false);
	gasync_task_dispose(task);
	return false;
}

static void gasync_task_job_run(gasync_job *job)
{
	gasync_task *task = gasync_task_from_job(job);

	if (UNEXPECTED(task->future.state != GASYNC_FUTURE_PENDING)) {
		gasync_task_dispose(task);
		return;
	}
	if (UNEXPECTED(zend_fiber_switch_blocked())) {
		gasync_job_queue_first(job);
		gasync_throw_switch_blocked();
		return;
	}
	if (!task->fiber && !gasync_task_prepare(task)) {
		return;
	}

	zend_object *held = UNEXPECTED(GASYNC_G(tasks).observed) ? &task->fiber->base.std : NULL;
	if (held) {
		GC_ADDREF(held);
	}
	if (EG(active_fiber)) {
		EG(active_fiber)->execute_data = EG(current_execute_data);
	}

	zend_fiber_transfer transfer = {
		.context = gasync_task_dispatch(task, EG(current_fiber_context), EG(current_execute_data)),
	};
	ZVAL_NULL(&transfer.value);
	zend_fiber_switch_context(&transfer);

	/* Whichever task had been handed over to last has come back. */
	GASYNC_G(tasks).dispatched = NULL;
	if (UNEXPECTED(transfer.flags & ZEND_FIBER_TRANSFER_FLAG_BAILOUT)) {
		EG(active_fiber) = NULL;
		zend_bailout();
	}
	if (UNEXPECTED(transfer.flags & ZEND_FIBER_TRANSFER_FLAG_ERROR)) {
		zend_throw_exception_internal(Z_OBJ(transfer.value));
	} else {
		i_zval_ptr_dtor(&transfer.value);
	}
	gasync_replace_object(&held, NULL);
}

const gasync_job_ops gasync_task_job_ops = {.run = gasync_task_job_run};

/* The engine's handlers for Fiber are private, and only an object leads to them. */
static void gasync_engine_fiber_destruct(zend_object *object)
{
	zval plain;

	object_init_ex(&plain, zend_ce_fiber);
	zend_object_dtor_obj_t destruct = Z_OBJ_HT(plain)->dtor_obj;
	zval_ptr_dtor(&plain);
	destruct(object);
}

void gasync_task_unwind(gasync_task *task)
{
	zend_object *fiber = &task->fiber->base.std;

	GC_ADD_FLAGS(fiber, IS_OBJ_DESTRUCTOR_CALLED);
	GC_ADDREF(fiber);
	gasync_engine_fiber_destruct(fiber);
	OBJ_RELEASE(fiber);
}

/* An unfinished task holds its Fiber, so this is the end of the script. */
static void gasync_fiber_destruct(zend_object *object)
{
	gasync_tasks_teardown();
	if (((zend_fiber *) object)->context.status == ZEND_FIBER_STATUS_SUSPENDED) {
		gasync_engine_fiber_destruct(object);
	}
}

static void gasync_fiber_free(zend_object *object)
{
	i_zval_ptr_dtor(&((zend_fiber *) object)->result);
	zend_object_std_dtor(object);
}

/* What a parked task's frames hold is never garbage, so the collector is spared walking them. */
static HashTable *gasync_fiber_get_gc(zend_object *object, zval **table, int *count)
{
	*table = &((zend_fiber *) object)->result;
	*count = 1;
	return NULL;
}

/* Fiber::suspend() in a task's own Fiber: outside code will resume it, so it is no deadlock. */
static ZEND_NAMED_FUNCTION(gasync_fiber_suspend)
{
	zend_fiber *fiber = EG(active_fiber);
	gasync_task *task = fiber && fiber->std.handlers == &gasync_fiber_handlers ? ((gasync_fiber *) fiber)->task : NULL;

	if (task ? task->masked : fiber && zend_hash_index_exists(&GASYNC_G(tasks).fiber_masks, fiber->std.handle)) {
		gasync_throw_fiber_error("Cannot suspend a Fiber from a callback or a generator coroutine that it is running");
		RETURN_THROWS();
	}
	if (!task) {
		gasync_engine_suspend(INTERNAL_FUNCTION_PARAM_PASSTHRU);
		return;
	}

	gasync_engine_state *state = gasync_engine_leave(task);
	GASYNC_G(tasks).bare++;
	gasync_engine_suspend(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	GASYNC_G(tasks).bare -= GASYNC_G(tasks).bare != 0;
	gasync_engine_enter(task, state);
}

void gasync_scheduler_minit(void)
{
	gasync_bottom_function.common.function_name = zend_string_init_interned(ZEND_STRL("{task}"), true);
	gasync_suspend_method = zend_hash_str_find_ptr(&zend_ce_fiber->function_table, ZEND_STRL("suspend"));
	gasync_engine_suspend = gasync_suspend_method->handler;
	gasync_suspend_method->handler = gasync_fiber_suspend;

	gasync_handlers_init(&gasync_fiber_handlers, 0, gasync_fiber_free);
	gasync_fiber_handlers.dtor_obj = gasync_fiber_destruct;
	gasync_fiber_handlers.get_gc = gasync_fiber_get_gc;
}

void gasync_scheduler_mshutdown(void)
{
	gasync_suspend_method->handler = gasync_engine_suspend;
}
