/* What a coroutine can yield to wait: the program's own CoroutineTasks, and sleep() and all(). */

#include "src/coroutine/coroutine.h"

#include "zend_generators.h"

#include "stubs/coroutine_task_arginfo.h"

#define GASYNC_RET_BREAK 1
#define GASYNC_RET_CONTINUE 2

#define GASYNC_RETURN_STATE(object) OBJ_PROP_NUM(object, 0)
#define GASYNC_RETURN_VALUE(object) OBJ_PROP_NUM(object, 1)

typedef struct gasync_builtin_task {
	uint64_t duration;
	zval jobs; /* Undefined for a sleep. */
	zend_object std;
} gasync_builtin_task;

zend_class_entry *gasync_ce_coroutine_task;
static zend_class_entry *gasync_ce_return_value, *gasync_ce_builtin_task;
static zend_object_handlers gasync_builtin_task_handlers;

static gasync_builtin_task *gasync_builtin_task_from_obj(zend_object *object)
{
	return GASYNC_CONTAINER(object, gasync_builtin_task, std);
}

static bool gasync_is_coroutine_job(const zval *job)
{
	return Z_TYPE_P(job) == IS_OBJECT
		&& (Z_OBJCE_P(job) == zend_ce_generator || instanceof_function(Z_OBJCE_P(job), gasync_ce_coroutine_task));
}

/* Generators start from the queue, so that nested all() calls use no C stack. */
static bool gasync_start_member(zval *key, zval *job, void *group)
{
	if (!gasync_is_coroutine_job(job)) {
		return gasync_group_start_job(group, job, key);
	}
	gasync_group_adopt(group, &gasync_coroutine_queue(job)->future, key);
	return true;
}

static void gasync_builtin_task_start(gasync_builtin_task *task, gasync_coroutine *coroutine)
{
	if (Z_ISUNDEF(task->jobs)) {
		gasync_sleep_start(gasync_coroutine_delegate(coroutine, &gasync_wait_delay), task->duration);
		return;
	}

	gasync_group *group = gasync_group_new(GASYNC_GROUP_ALL);
	gasync_wait *wait = gasync_coroutine_delegate(coroutine, &gasync_wait_group);

	coroutine->awaited = &group->std;
	if (!gasync_iterate(&task->jobs, gasync_start_member, group)) {
		gasync_group_fail(group, gasync_exception_take());
	}
	if (group->running) {
		gasync_line_join(&group->waiters, wait);
	} else {
		gasync_wait_complete(wait, GASYNC_WAIT_DONE);
	}
}

bool gasync_coroutine_task_start(gasync_coroutine *coroutine, zend_object *task, zval *value)
{
	zval ticket, returned;
	bool has_value = false;

	if (!gasync_loop_usable() || coroutine->wait.state != GASYNC_WAIT_PENDING) {
		return false;
	}
	if (task->ce == gasync_ce_builtin_task) {
		gasync_builtin_task_start(gasync_builtin_task_from_obj(task), coroutine);
		return false;
	}

	ZVAL_OBJ(&ticket, gasync_coroutine_ticket(coroutine));
	gasync_call_method(task, "run", &returned, 1, &ticket);
	if (Z_TYPE(returned) == IS_OBJECT && Z_OBJCE(returned) == gasync_ce_return_value) {
		zval *state = GASYNC_RETURN_STATE(Z_OBJ(returned));

		ZVAL_DEREF(state);
		has_value = Z_TYPE_P(state) != IS_LONG || Z_LVAL_P(state) != GASYNC_RET_BREAK;
		if (has_value) {
			ZVAL_COPY_DEREF(value, GASYNC_RETURN_VALUE(Z_OBJ(returned)));
		}
	} else if (!Z_ISUNDEF(returned)) {
		has_value = true;
		ZVAL_COPY(value, &returned);
	}
	zval_ptr_dtor(&returned);
	zval_ptr_dtor(&ticket);
	return has_value;
}

static zend_object *gasync_builtin_task_create(zend_class_entry *ce)
{
	gasync_builtin_task *task = gasync_object_new(sizeof(*task), ce, &gasync_builtin_task_handlers);

	return &task->std;
}

static void gasync_builtin_task_free(zend_object *object)
{
	zval_ptr_dtor(&gasync_builtin_task_from_obj(object)->jobs);
	zend_object_std_dtor(object);
}

static HashTable *gasync_builtin_task_get_gc(zend_object *object, zval **table, int *count)
{
	*table = &gasync_builtin_task_from_obj(object)->jobs;
	*count = 1;
	return NULL;
}

void gasync_coroutine_task_minit(void)
{
	gasync_ce_coroutine_task = register_class_GaragLib_GAsync_Coroutine_CoroutineTask();
	gasync_ce_return_value = register_class_GaragLib_GAsync_Coroutine_CoroutineTaskReturnValue();
	gasync_ce_builtin_task = register_class_GaragLib_GAsync_Coroutine_BuiltinCoroutineTask(gasync_ce_coroutine_task);
	gasync_ce_builtin_task->create_object = gasync_builtin_task_create;
	gasync_handlers_init(&gasync_builtin_task_handlers, offsetof(gasync_builtin_task, std), gasync_builtin_task_free);
	gasync_builtin_task_handlers.get_gc = gasync_builtin_task_get_gc;
}

static void gasync_return_break(zval *return_value)
{
	object_init_ex(return_value, gasync_ce_return_value);
	ZVAL_LONG(GASYNC_RETURN_STATE(Z_OBJ_P(return_value)), GASYNC_RET_BREAK);
}

ZEND_METHOD(GaragLib_GAsync_Coroutine_CoroutineTask, retBreak)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_return_break(return_value);
}

ZEND_METHOD(GaragLib_GAsync_Coroutine_CoroutineTask, retContinue)
{
	zval *value = &EG(uninitialized_zval);

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		Z_PARAM_ZVAL(value)
	ZEND_PARSE_PARAMETERS_END();

	object_init_ex(return_value, gasync_ce_return_value);
	ZVAL_COPY(GASYNC_RETURN_VALUE(Z_OBJ_P(return_value)), value);
}

/* For a CoroutineTask that hands its work to a built-in one. */
ZEND_METHOD(GaragLib_GAsync_Coroutine_BuiltinCoroutineTask, run)
{
	zend_object *object;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_OBJ_OF_CLASS(object, gasync_ce_coroutine)
	ZEND_PARSE_PARAMETERS_END();

	gasync_coroutine *coroutine = gasync_coroutine_waiting(object);
	zval unused;
	if (coroutine && coroutine->wait.kind == &gasync_wait_coroutine_task) {
		gasync_coroutine_task_start(coroutine, Z_OBJ_P(ZEND_THIS), &unused);
	}
	gasync_return_break(return_value);
}

ZEND_METHOD(GaragLib_GAsync_Coroutine_Coroutine, all)
{
	zval *iterable;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ITERABLE(iterable)
	ZEND_PARSE_PARAMETERS_END();

	zend_array *jobs = gasync_jobs_collect(iterable, true, gasync_is_coroutine_job);
	if (jobs) {
		RETVAL_OBJ(gasync_builtin_task_create(gasync_ce_builtin_task));
		ZVAL_ARR(&gasync_builtin_task_from_obj(Z_OBJ_P(return_value))->jobs, jobs);
	}
}

ZEND_METHOD(GaragLib_GAsync_Coroutine_Coroutine, sleep)
{
	double seconds;
	uint64_t duration;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_DOUBLE(seconds)
	ZEND_PARSE_PARAMETERS_END();

	if (gasync_seconds_argument(1, seconds, &duration)) {
		RETVAL_OBJ(gasync_builtin_task_create(gasync_ce_builtin_task));
		gasync_builtin_task_from_obj(Z_OBJ_P(return_value))->duration = duration;
	}
}
