/* Runs a coroutine's stack of generators, and acts on what they yield. */

#include "src/coroutine/driver.h"

#include "zend_generators.h"

const gasync_wait_kind gasync_wait_coroutine_task = {.name = "a CoroutineTask"};

void gasync_coroutine_hold(gasync_coroutine *coroutine)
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

gasync_group *gasync_coroutine_group(const gasync_coroutine *coroutine)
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
	gasync_coroutine *coroutine, zend_object **yielded, gasync_future *future, zval *value)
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
		bool has_value = gasync_coroutine_task_start(coroutine, *yielded, value);

		/* Its destructor is the task's last chance to end the wait. */
		gasync_replace_object(yielded, NULL);
		/* Whichever came first counts: a run() or throw() from inside the task, or what the task returned. */
		if (EG(exception) || wait->state == GASYNC_WAIT_IDLE || (has_value && wait->state == GASYNC_WAIT_PENDING)) {
			gasync_coroutine_abandon_wait(coroutine);
			return false;
		}
		if (has_value) {
			gasync_clear_zval(value);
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

	/* It was dropped while it ran, as by GAsync::fork(). */
	if (UNEXPECTED(coroutine->future.state != GASYNC_FUTURE_PENDING)) {
		ZVAL_COPY_VALUE(value, yielded);
		return false;
	}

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

	bool parked = gasync_coroutine_wait_for(coroutine, &object, future, value);
	gasync_replace_object(&object, NULL);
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

void gasync_coroutine_clear_stack(gasync_coroutine *coroutine)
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

void gasync_coroutine_abandon(gasync_coroutine *coroutine)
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

void gasync_coroutine_drive(gasync_coroutine *coroutine)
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

void gasync_coroutine_wake(gasync_job *job)
{
	gasync_coroutine *coroutine = GASYNC_CONTAINER(job, gasync_coroutine, wait.job);

	/* Its CoroutineTask may be running the loop. It then finds the wait ended when that returns. */
	if (!coroutine->running) {
		gasync_coroutine_drive(coroutine);
	}
}
