/* The Coroutine class, and the life of its objects. */

#include "src/coroutine/driver.h"

#include "zend_generators.h"

#include "stubs/coroutine_arginfo.h"

/* What a CoroutineTask gets as its Coroutine. It ends one wait, so a late or repeated run() cannot reach the next. */
typedef struct gasync_ticket {
	gasync_coroutine *coroutine; /* Owned. */
	zend_object std;
} gasync_ticket;

zend_class_entry *gasync_ce_coroutine;
static zend_object_handlers gasync_coroutine_handlers, gasync_ticket_handlers;

gasync_coroutine *gasync_coroutine_from_obj(zend_object *object)
{
	if (object->handlers == &gasync_ticket_handlers) {
		return GASYNC_CONTAINER(object, gasync_ticket, std)->coroutine;
	}
	return GASYNC_CONTAINER(object, gasync_coroutine, future.std);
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
	/* At the end of the script the engine does not free an object that loses its last reference in its destructor. */
	if (EG(flags) & EG_FLAGS_OBJECT_STORE_NO_REUSE) {
		gasync_coroutine_hold(coroutine);
		gasync_list_append(&GASYNC_G(coroutines), &coroutine->live);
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
	gasync_drop_interrupted_work();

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

	gasync_drop_interrupted_work();
	gasync_future_cancel(&coroutine->future);
	if (coroutine->wait.state == GASYNC_WAIT_CANCELLED) {
		gasync_coroutine_wake(&coroutine->wait.job);
	}
}

ZEND_METHOD(GaragLib_GAsync_Coroutine_Coroutine, isDone)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_drop_interrupted_work();
	RETURN_BOOL(gasync_coroutine_from_obj(Z_OBJ_P(ZEND_THIS))->future.state != GASYNC_FUTURE_PENDING);
}
