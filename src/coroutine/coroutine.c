#include "src/coroutine/coroutine.h"

#include "zend_generators.h"

#include "stubs/coroutine_arginfo.h"

/* What a CoroutineTask gets as its Coroutine. It ends one wait, so a late or repeated run() cannot reach the next. */
typedef struct gasync_ticket {
	gasync_coroutine *coroutine; /* Owned. */
	zend_object std;
} gasync_ticket;

zend_class_entry *gasync_ce_coroutine;
static zend_object_handlers gasync_coroutine_handlers, gasync_ticket_handlers;

const gasync_wait_kind gasync_wait_coroutine_task = {.name = "a CoroutineTask"};

static gasync_coroutine *gasync_coroutine_from_obj(zend_object *object)
{
	if (object->handlers == &gasync_ticket_handlers) {
		return GASYNC_CONTAINER(object, gasync_ticket, std)->coroutine;
	}
	return GASYNC_CONTAINER(object, gasync_coroutine, future.std);
}

static void gasync_coroutine_hold(gasync_coroutine *coroutine)
{
	if (!coroutine->held) {
		coroutine->held = true;
		GC_ADDREF(&coroutine->future.std);
	}
}

/* The caller holds a reference of its own. */
static void gasync_coroutine_leave_wait(gasync_coroutine *coroutine)
{
	gasync_wait_withdraw(&coroutine->wait);
	coroutine->wait.state = GASYNC_WAIT_IDLE;
	coroutine->ticket = NULL;
	if (coroutine->held) {
		coroutine->held = false;
		GC_DELREF(&coroutine->future.std);
	}
}

static gasync_group *gasync_coroutine_group(const gasync_coroutine *coroutine)
{
	return coroutine->awaited && coroutine->wait.kind == &gasync_wait_group
		? GASYNC_CONTAINER(coroutine->awaited, gasync_group, std)
		: NULL;
}

static void gasync_coroutine_throw_cancelled(gasync_coroutine *coroutine)
{
	coroutine->future.activity.interruptions++;
	gasync_throw_cancelled(NULL);
}

/* Ends the wait, and gives its value or throws. */
static void gasync_coroutine_collect(gasync_coroutine *coroutine, zval *value)
{
	gasync_wait_state state = coroutine->wait.state;
	gasync_group *group = gasync_coroutine_group(coroutine);
	zend_object *awaited = coroutine->awaited, *exception = NULL;

	ZVAL_COPY_VALUE(value, &coroutine->wait.value);
	ZVAL_UNDEF(&coroutine->wait.value);
	coroutine->awaited = NULL;
	gasync_coroutine_leave_wait(coroutine);

	if (state == GASYNC_WAIT_FAILED) {
		exception = Z_OBJ_P(value);
		ZVAL_NULL(value);
	} else if (state == GASYNC_WAIT_CANCELLED) {
		gasync_coroutine_throw_cancelled(coroutine);
	} else if (group) {
		ZVAL_NULL(value);
		gasync_activity_add(&coroutine->future.activity, group->activity);
		gasync_group_conclude(group, coroutine->cancelled, value);
	} else if (awaited) {
		exception = gasync_future_outcome(GASYNC_CONTAINER(awaited, gasync_future, std), value);
	} else if (coroutine->wait.kind == &gasync_wait_delay) {
		ZVAL_NULL(value);
	}
	if (exception) {
		zend_throw_exception_internal(exception);
	}
	gasync_replace_object(&awaited, NULL);
}

/* Gives up the wait without an outcome. */
static void gasync_coroutine_abandon_wait(gasync_coroutine *coroutine)
{
	gasync_group *group = gasync_coroutine_group(coroutine);

	gasync_coroutine_leave_wait(coroutine);
	if (group) {
		gasync_group_abandon(group);
	}
	gasync_replace_object(&coroutine->awaited, NULL);
	gasync_clear_zval(&coroutine->wait.value);
}

gasync_wait *gasync_coroutine_delegate(gasync_coroutine *coroutine, const gasync_wait_kind *kind)
{
	coroutine->wait.kind = kind;
	gasync_coroutine_hold(coroutine);
	return &coroutine->wait;
}

/* Waits for a future or a CoroutineTask. Gives true if the coroutine is parked; otherwise the value, or it throws. */
static bool gasync_coroutine_wait_for(
	gasync_coroutine *coroutine, zend_object *object, gasync_future *future, zval *value)
{
	gasync_wait *wait = &coroutine->wait;

	if (coroutine->cancelled) {
		gasync_coroutine_throw_cancelled(coroutine);
		return false;
	}
	if (future == &coroutine->future) {
		gasync_throw_logic("A coroutine cannot await itself");
		return false;
	}

	gasync_wait_start(wait, &gasync_wait_coroutine_task);
	if (future) {
		GC_ADDREF(&future->std);
		coroutine->awaited = &future->std;
		gasync_line_join(&future->awaiters, gasync_coroutine_delegate(coroutine, &gasync_wait_future));
		if (future->state != GASYNC_FUTURE_PENDING) {
			wait->state = GASYNC_WAIT_DONE;
		}
	} else {
		bool has_value = gasync_coroutine_task_start(coroutine, object, value);

		/* Whichever came first counts: a run() or throw() from inside the task, or what the task returned. */
		if (EG(exception) || wait->state == GASYNC_WAIT_IDLE || (has_value && wait->state == GASYNC_WAIT_PENDING)) {
			gasync_coroutine_abandon_wait(coroutine);
			return false;
		}
		if (has_value) {
			zval_ptr_dtor(value);
		}
	}

	if (wait->state == GASYNC_WAIT_PENDING) {
		return true;
	}
	gasync_coroutine_collect(coroutine, value);
	return false;
}

static void gasync_coroutine_pop(gasync_coroutine *coroutine)
{
	coroutine->depth--;
	OBJ_RELEASE(coroutine->stack[coroutine->depth]);
}

/* Acts on what a generator yielded, and takes it over. Gives true if the coroutine is parked. Otherwise the value
 * is for the innermost generator, and is undefined if that has yet to start. */
static bool gasync_coroutine_accept(gasync_coroutine *coroutine, zval *yielded, zval *value)
{
	zend_object *object = Z_TYPE_P(yielded) == IS_OBJECT ? Z_OBJ_P(yielded) : NULL;

	ZVAL_UNDEF(value);
	if (object && object->ce == zend_ce_generator) {
		coroutine->stack = gasync_array_grow(coroutine->stack, &coroutine->capacity, coroutine->depth, sizeof(void *));
		coroutine->stack[coroutine->depth++] = object;
		return false;
	}

	gasync_future *future = object && object->ce == gasync_ce_coroutine ? &gasync_coroutine_from_obj(object)->future
																		: gasync_future_from_zval(yielded);
	if (!future && !(object && instanceof_function(object->ce, gasync_ce_coroutine_task))) {
		ZVAL_COPY_VALUE(value, yielded);
		gasync_coroutine_pop(coroutine);
		return false;
	}

	bool parked = gasync_coroutine_wait_for(coroutine, object, future, value);
	OBJ_RELEASE(object);
	if (!parked && Z_ISUNDEF_P(value)) {
		ZVAL_NULL(value);
	}
	return parked;
}

/* Passes the pending exception or the value into the generator, and takes the value over. */
static void gasync_generator_advance(zend_generator *generator, zval *value)
{
	if (EG(exception)) {
		zval exception;

		zval_ptr_dtor(value);
		ZVAL_OBJ(&exception, gasync_exception_take());
		gasync_call_method(&generator->std, "throw", NULL, 1, &exception);
		zval_ptr_dtor(&exception);
		return;
	}

	zend_generator *current = zend_generator_get_current(generator);
	if (Z_ISUNDEF_P(value)) {
		/* One that the program has advanced already goes on from its current yield. */
		if ((Z_ISUNDEF(generator->value) && !generator->node.parent)
			|| (current->flags & ZEND_GENERATOR_CURRENTLY_RUNNING)) {
			zend_generator_resume(generator);
		}
		return;
	}
	if (generator->execute_data && current->send_target && !(current->flags & ZEND_GENERATOR_CURRENTLY_RUNNING)) {
		ZVAL_COPY(current->send_target, value);
	}
	zval_ptr_dtor(value);
	if (!EG(exception)) {
		zend_generator_resume(generator);
	}
}

/* Runs the innermost generator to its next yield, and gives what it yielded. If it ends instead, this gives false,
 * and the value or the pending exception is for its caller. */
static bool gasync_coroutine_step(gasync_coroutine *coroutine, zval *value, zval *yielded)
{
	zend_generator *generator = (zend_generator *) coroutine->stack[coroutine->depth - 1];

	gasync_generator_advance(generator, value);
	ZVAL_NULL(value);
	if (EG(exception) || !generator->execute_data) {
		if (!Z_ISUNDEF(generator->retval)) {
			ZVAL_COPY_DEREF(value, &generator->retval);
		}
		gasync_coroutine_pop(coroutine);
		return false;
	}

	/* A generator keeps what it last yielded. Left there, a deep chain of them would be freed by recursion. */
	zval *slot = &zend_generator_get_current(generator)->value;
	ZVAL_COPY_VALUE(yielded, slot);
	ZVAL_NULL(slot);
	if (Z_ISREF_P(yielded)) {
		zend_unwrap_reference(yielded);
	} else if (Z_ISUNDEF_P(yielded)) {
		ZVAL_NULL(yielded);
	}
	return true;
}

/* Releases the generators, whose finally blocks run as PHP closes them. */
static void gasync_coroutine_clear_stack(gasync_coroutine *coroutine)
{
	zend_object **stack = coroutine->stack;
	size_t depth = coroutine->depth;

	coroutine->stack = NULL;
	coroutine->depth = coroutine->capacity = 0;
	/* From the inside out; but one that its caller holds too goes after that caller, or they would go by recursion. */
	for (size_t i = depth; i-- > 0;) {
		if (GC_REFCOUNT(stack[i]) == 1) {
			gasync_replace_object(&stack[i], NULL);
		}
	}
	for (size_t i = 0; i < depth; i++) {
		gasync_replace_object(&stack[i], NULL);
	}
	if (stack) {
		efree(stack);
	}
}

/* Ends a coroutine without resuming it. The caller holds a reference. */
static void gasync_coroutine_abandon(gasync_coroutine *coroutine)
{
	gasync_unlink(&coroutine->live);
	gasync_coroutine_leave_wait(coroutine);
	if (coroutine->future.state == GASYNC_FUTURE_PENDING) {
		gasync_future_settle(&coroutine->future, GASYNC_FUTURE_CANCELLED, NULL);
	}
	gasync_coroutine_abandon_wait(coroutine);
}

static void gasync_coroutine_finish(gasync_coroutine *coroutine, zval *value)
{
	bool pending = coroutine->future.state == GASYNC_FUTURE_PENDING;

	gasync_unlink(&coroutine->live);
	if (pending && !EG(exception)) {
		gasync_future_settle(&coroutine->future, GASYNC_FUTURE_DONE, value);
	} else {
		if (pending && !gasync_is_exit(EG(exception))) {
			gasync_future_throw(&coroutine->future, gasync_exception_take(), coroutine->cancelled);
		}
		gasync_coroutine_abandon(coroutine);
		zval_ptr_dtor(value);
	}
	gasync_coroutine_clear_stack(coroutine);
}

/* The wait has ended: runs the coroutine until it waits again or ends. */
static void gasync_coroutine_drive(gasync_coroutine *coroutine)
{
	uint32_t *mask = gasync_mask_begin();
	bool parked = false;
	zval value, yielded;

	GC_ADDREF(&coroutine->future.std);
	coroutine->running = true;
	gasync_coroutine_collect(coroutine, &value);
	if (coroutine->started) {
		if (Z_ISUNDEF(value)) {
			ZVAL_NULL(&value);
		}
	} else if (coroutine->cancelled) {
		gasync_coroutine_throw_cancelled(coroutine);
	} else {
		coroutine->started = true;
		ZVAL_COPY_VALUE(&yielded, &value);
		parked = gasync_coroutine_accept(coroutine, &yielded, &value);
	}

	while (!parked && coroutine->depth && coroutine->future.state == GASYNC_FUTURE_PENDING
		&& !(EG(exception) && gasync_is_exit(EG(exception)))) {
		parked =
			gasync_coroutine_step(coroutine, &value, &yielded) && gasync_coroutine_accept(coroutine, &yielded, &value);
	}
	if (!parked) {
		gasync_coroutine_finish(coroutine, &value);
	}
	coroutine->running = false;
	gasync_mask_end(mask);
	OBJ_RELEASE(&coroutine->future.std);
}

static void gasync_coroutine_wake(gasync_job *job)
{
	gasync_coroutine *coroutine = GASYNC_CONTAINER(job, gasync_coroutine, wait.job);

	/* Its CoroutineTask may be running the loop. It then finds the wait ended when that returns. */
	if (!coroutine->running) {
		gasync_coroutine_drive(coroutine);
	}
}

static void gasync_coroutine_cancel(gasync_future *future)
{
	gasync_coroutine *coroutine = GASYNC_CONTAINER(future, gasync_coroutine, future);
	gasync_group *group = gasync_coroutine_group(coroutine);

	coroutine->cancelled = true;
	if (group) {
		gasync_group_cancel(group);
	} else if (coroutine->wait.state == GASYNC_WAIT_PENDING) {
		gasync_coroutine_hold(coroutine);
		gasync_wait_cancel(&coroutine->wait);
	}
}

/* Nothing can resume it any more, or the script has ended. */
static void gasync_coroutine_destruct(gasync_future *future)
{
	gasync_coroutine *coroutine = GASYNC_CONTAINER(future, gasync_coroutine, future);

	gasync_coroutine_abandon(coroutine);
	if (!coroutine->running) {
		gasync_coroutine_clear_stack(coroutine);
	}
}

static zend_object *gasync_coroutine_create(zend_class_entry *ce)
{
	static const gasync_future_ops ops = {.cancel = gasync_coroutine_cancel, .destruct = gasync_coroutine_destruct};
	static const gasync_job_ops job_ops = {.run = gasync_coroutine_wake};
	gasync_coroutine *coroutine = gasync_object_new(sizeof(*coroutine), ce, &gasync_coroutine_handlers);

	gasync_future_init(&coroutine->future, &ops);
	gasync_wait_init(&coroutine->wait, &job_ops);
	gasync_list_init(&coroutine->live);
	coroutine->future.state = GASYNC_FUTURE_CANCELLED;
	return &coroutine->future.std;
}

gasync_coroutine *gasync_coroutine_queue(zval *job)
{
	gasync_coroutine *coroutine = gasync_coroutine_from_obj(gasync_coroutine_create(gasync_ce_coroutine));

	coroutine->future.state = GASYNC_FUTURE_PENDING;
	coroutine->held = true;
	gasync_list_append(&GASYNC_G(coroutines), &coroutine->live);
	ZVAL_COPY(&coroutine->wait.value, job);
	gasync_wait_complete(gasync_wait_start(&coroutine->wait, &gasync_wait_future), GASYNC_WAIT_DONE);
	return coroutine;
}

static void gasync_coroutine_free(zend_object *object)
{
	gasync_coroutine *coroutine = gasync_coroutine_from_obj(object);

	gasync_unlink(&coroutine->live);
	gasync_coroutine_clear_stack(coroutine);
	zval_ptr_dtor(&coroutine->future.result);
	zend_object_std_dtor(object);
}

static HashTable *gasync_coroutine_get_gc(zend_object *object, zval **table, int *count)
{
	gasync_coroutine *coroutine = gasync_coroutine_from_obj(object);
	zend_get_gc_buffer *buffer = zend_get_gc_buffer_create();

	zend_get_gc_buffer_add_zval(buffer, &coroutine->future.result);
	/* One that is held or running is no garbage, so the collector is spared its generators. */
	for (size_t i = 0; !coroutine->held && !coroutine->running && i < coroutine->depth; i++) {
		zend_get_gc_buffer_add_obj(buffer, coroutine->stack[i]);
	}
	zend_get_gc_buffer_use(buffer, table, count);
	return NULL;
}

zend_object *gasync_coroutine_ticket(gasync_coroutine *coroutine)
{
	gasync_ticket *ticket = gasync_object_new(sizeof(*ticket), gasync_ce_coroutine, &gasync_ticket_handlers);

	ticket->coroutine = coroutine;
	GC_ADDREF(&coroutine->future.std);
	return coroutine->ticket = &ticket->std;
}

static void gasync_ticket_free(zend_object *object)
{
	gasync_coroutine *coroutine = gasync_coroutine_from_obj(object);

	if (coroutine->ticket == object) {
		coroutine->ticket = NULL;
	}
	OBJ_RELEASE(&coroutine->future.std);
	zend_object_std_dtor(object);
}

static HashTable *gasync_ticket_get_gc(zend_object *object, zval **table, int *count)
{
	zend_get_gc_buffer *buffer = zend_get_gc_buffer_create();

	zend_get_gc_buffer_add_obj(buffer, &gasync_coroutine_from_obj(object)->future.std);
	zend_get_gc_buffer_use(buffer, table, count);
	return NULL;
}

gasync_coroutine *gasync_coroutine_waiting(zend_object *object)
{
	gasync_coroutine *coroutine = gasync_coroutine_from_obj(object);
	bool entitled = object == &coroutine->future.std || object == coroutine->ticket;

	return entitled && coroutine->wait.state == GASYNC_WAIT_PENDING ? coroutine : NULL;
}

static const char *gasync_coroutines_busy(void)
{
	GASYNC_LIST_FOREACH (link, &GASYNC_G(coroutines)) {
		if (GASYNC_CONTAINER(link, gasync_coroutine, live)->held) {
			return "a coroutine that waits on the loop";
		}
	}
	return NULL;
}

static void gasync_coroutines_reset(gasync_reset reason)
{
	while (reason != GASYNC_RESET_INIT && !gasync_list_empty(&GASYNC_G(coroutines))) {
		gasync_coroutine *coroutine = GASYNC_CONTAINER(GASYNC_G(coroutines).next, gasync_coroutine, live);

		/* As with a task that is dropped, no finally block runs. */
		for (size_t i = 0; i < coroutine->depth; i++) {
			GC_ADD_FLAGS(coroutine->stack[i], IS_OBJ_DESTRUCTOR_CALLED);
		}
		GC_ADDREF(&coroutine->future.std);
		gasync_coroutine_abandon(coroutine);
		OBJ_RELEASE(&coroutine->future.std);
	}
}

void gasync_coroutine_minit(void)
{
	static const gasync_part part = {.busy = gasync_coroutines_busy, .reset = gasync_coroutines_reset};

	gasync_ce_coroutine = register_class_GaragLib_GAsync_Coroutine_Coroutine();
	gasync_ce_coroutine->create_object = gasync_coroutine_create;
	gasync_handlers_init(&gasync_coroutine_handlers, offsetof(gasync_coroutine, future.std), gasync_coroutine_free);
	gasync_coroutine_handlers.dtor_obj = gasync_future_destruct;
	gasync_coroutine_handlers.get_gc = gasync_coroutine_get_gc;
	gasync_handlers_init(&gasync_ticket_handlers, offsetof(gasync_ticket, std), gasync_ticket_free);
	gasync_ticket_handlers.get_gc = gasync_ticket_get_gc;

	gasync_coroutine_task_minit();
	gasync_loop_register(&part);
}

void gasync_coroutine_rinit(void)
{
	gasync_list_init(&GASYNC_G(coroutines));
}

ZEND_METHOD(GaragLib_GAsync_Coroutine_Coroutine, spawn)
{
	zval *generator;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_OBJECT_OF_CLASS(generator, zend_ce_generator)
	ZEND_PARSE_PARAMETERS_END();

	if (gasync_loop_usable()) {
		gasync_coroutine *coroutine = gasync_coroutine_queue(generator);

		RETVAL_OBJ_COPY(&coroutine->future.std);
		gasync_coroutine_drive(coroutine);
	}
}

static void gasync_coroutine_resume(gasync_coroutine *coroutine, gasync_wait_state state, zval *value)
{
	gasync_wait_withdraw(&coroutine->wait);
	coroutine->wait.state = state;
	ZVAL_COPY(&coroutine->wait.value, value);
	gasync_coroutine_wake(&coroutine->wait.job);
}

ZEND_METHOD(GaragLib_GAsync_Coroutine_Coroutine, run)
{
	zval *value = &EG(uninitialized_zval);

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		Z_PARAM_ZVAL(value)
	ZEND_PARSE_PARAMETERS_END();

	gasync_coroutine *coroutine = gasync_coroutine_waiting(Z_OBJ_P(ZEND_THIS));
	if (coroutine && coroutine->wait.kind == &gasync_wait_coroutine_task) {
		gasync_coroutine_resume(coroutine, GASYNC_WAIT_DONE, value);
	}
}

ZEND_METHOD(GaragLib_GAsync_Coroutine_Coroutine, throw)
{
	zval *exception;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_OBJECT_OF_CLASS(exception, zend_ce_throwable)
	ZEND_PARSE_PARAMETERS_END();

	gasync_coroutine *coroutine = gasync_coroutine_waiting(Z_OBJ_P(ZEND_THIS));
	gasync_group *group = coroutine ? gasync_coroutine_group(coroutine) : NULL;
	if (group) {
		Z_ADDREF_P(exception);
		gasync_group_fail(group, Z_OBJ_P(exception));
	} else if (coroutine) {
		gasync_coroutine_resume(coroutine, GASYNC_WAIT_FAILED, exception);
	}
}

ZEND_METHOD(GaragLib_GAsync_Coroutine_Coroutine, await)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_future_await(&gasync_coroutine_from_obj(Z_OBJ_P(ZEND_THIS))->future, return_value);
}

ZEND_METHOD(GaragLib_GAsync_Coroutine_Coroutine, cancel)
{
	gasync_coroutine *coroutine = gasync_coroutine_from_obj(Z_OBJ_P(ZEND_THIS));

	ZEND_PARSE_PARAMETERS_NONE();

	gasync_future_cancel(&coroutine->future);
	if (coroutine->wait.state == GASYNC_WAIT_CANCELLED) {
		gasync_coroutine_wake(&coroutine->wait.job);
	}
}

ZEND_METHOD(GaragLib_GAsync_Coroutine_Coroutine, isDone)
{
	ZEND_PARSE_PARAMETERS_NONE();

	RETURN_BOOL(gasync_coroutine_from_obj(Z_OBJ_P(ZEND_THIS))->future.state != GASYNC_FUTURE_PENDING);
}
