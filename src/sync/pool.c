/* A permit is the right to hold one object, whether it is idle or has yet to be opened. */

#include "src/loop/watcher.h"
#include "src/sync/deadline.h"
#include "src/sync/group.h"
#include "src/sync/permits.h"
#include "src/sync/sync.h"

#include "stubs/pool_arginfo.h"

#define GASYNC_POOL_RESET_SECONDS 10

typedef struct gasync_pool {
	gasync_permits permits;
	zend_object *open;
	zend_object *check;
	zend_object *reset;
	double acquire_seconds;
	zval *idle; /* A stack, so that the objects in use stay few and warm. */
	size_t idle_count;
	size_t idle_capacity;
	size_t inherited; /* The bottom of the stack, which belongs to the parent process and is never lent. */
	unsigned forks;
	bool closed;
	zend_object std;
} gasync_pool;

static zend_object_handlers gasync_pool_handlers;

static gasync_pool *gasync_pool_from_obj(zend_object *object)
{
	return GASYNC_CONTAINER(object, gasync_pool, std);
}

static void gasync_pool_note_fork(gasync_pool *pool)
{
	if (pool->forks != gasync_forks) {
		pool->forks = gasync_forks;
		pool->inherited = pool->idle_count;
	}
}

static bool gasync_pool_pop(gasync_pool *pool, zval *item)
{
	gasync_pool_note_fork(pool);
	if (pool->idle_count == pool->inherited) {
		return false;
	}
	pool->idle_count--;
	ZVAL_COPY_VALUE(item, &pool->idle[pool->idle_count]);
	return true;
}

/* Takes over the item. */
static void gasync_pool_put(gasync_pool *pool, zval *item, bool reusable)
{
	if (!reusable || pool->closed) {
		zval_ptr_dtor(item);
		return;
	}
	gasync_pool_note_fork(pool);
	pool->idle = gasync_array_grow(pool->idle, &pool->idle_capacity, pool->idle_count, sizeof(zval));
	ZVAL_COPY_VALUE(&pool->idle[pool->idle_count], item);
	pool->idle_count++;
}

static void gasync_pool_empty(gasync_pool *pool)
{
	for (zval item; gasync_pool_pop(pool, &item);) {
		zval_ptr_dtor(&item);
	}
}

/* Whether code that used streams was cut short, so that a reply may still be on its way. */
static bool gasync_pool_tainted(const gasync_task *task, gasync_activity before)
{
	gasync_activity now = task->future.activity;

	return now.transfers != before.transfers && (EG(exception) || now.interruptions != before.interruptions);
}

/* An Exception is how a check or a reset says that the object is broken. An Error is a bug, and goes on. */
static bool gasync_pool_catch(void)
{
	if (EG(exception) && instanceof_function(EG(exception)->ce, zend_ce_exception)) {
		OBJ_RELEASE(gasync_exception_take());
	}
	return !EG(exception);
}

/* Gives an idle object that passes the check, or a new one. */
static bool gasync_pool_obtain(gasync_pool *pool, gasync_task *task, zval *item)
{
	while (gasync_pool_pop(pool, item)) {
		gasync_activity before = task->future.activity;
		zval verdict;

		if (!pool->check) {
			return true;
		}
		gasync_call(pool->check, &verdict, 1, item);
		bool passed = zend_is_true(&verdict);
		zval_ptr_dtor(&verdict);
		if (passed && !EG(exception)) {
			return true;
		}
		gasync_pool_put(pool, item, gasync_is_cancellation(EG(exception)) && !gasync_pool_tainted(task, before));
		if (!gasync_pool_catch()) {
			return false;
		}
	}

	gasync_call(pool->open, item, 0, NULL);
	if (EG(exception)) {
		zval_ptr_dtor(item);
		return false;
	}
	return true;
}

static bool gasync_pool_reset(gasync_pool *pool, gasync_task *task, zval *item)
{
	zend_object *pending = EG(exception) ? gasync_exception_take() : NULL;
	gasync_deadline *deadline =
		gasync_deadline_enter(task, gasync_now() + GASYNC_POOL_RESET_SECONDS * GASYNC_NS_PER_SECOND, true);
	zval verdict;

	gasync_call(pool->reset, &verdict, 1, item);
	gasync_deadline_leave(deadline, "Gave up resetting a pooled object", GASYNC_POOL_RESET_SECONDS);

	bool reusable = !EG(exception) && Z_TYPE(verdict) != IS_FALSE;
	zval_ptr_dtor(&verdict);
	gasync_pool_catch();
	gasync_exception_resume(pending);
	return reusable;
}

static bool gasync_pool_acquire(gasync_pool *pool, gasync_task *task, uint32_t *epoch)
{
	static const gasync_wait_kind kind = {.name = "a Pool", .hands_over = true};
	gasync_wait_state state = GASYNC_WAIT_CLOSED;

	if (!pool->closed) {
		gasync_deadline *deadline = gasync_permits_available(&pool->permits)
			? NULL
			: gasync_deadline_enter(task, gasync_now() + gasync_duration(pool->acquire_seconds * 1e9), false);

		state = gasync_permits_acquire(&pool->permits, &kind, epoch);
		if (deadline) {
			gasync_deadline_leave(deadline, "Every object of the pool was still in use", pool->acquire_seconds);
		}
	}
	/* The permits of a closed pool no longer matter. */
	if (state != GASYNC_WAIT_FAILED && pool->closed) {
		gasync_throw_runtime("The pool is closed");
	}
	return !EG(exception);
}

static void gasync_pool_lend(zend_object *body, zval *object, zval *result)
{
	gasync_pool *pool = gasync_pool_from_obj(Z_OBJ_P(object));
	gasync_task *task = gasync_task_direct();
	uint32_t epoch = 0;
	zval item;

	if (!gasync_pool_acquire(pool, task, &epoch)) {
		return;
	}
	if (gasync_pool_obtain(pool, task, &item)) {
		gasync_activity before = task->future.activity;
		unsigned forks = gasync_forks;

		gasync_call(body, result, 1, &item);

		bool reusable = !gasync_pool_tainted(task, before) && forks == gasync_forks && epoch == GASYNC_G(loop).epoch
			&& !(EG(exception) && gasync_is_exit(EG(exception)));
		gasync_pool_put(pool, &item, reusable && (!pool->reset || gasync_pool_reset(pool, task, &item)));
	}
	gasync_permits_release(&pool->permits, epoch);
}

static zend_object *gasync_pool_create(zend_class_entry *ce)
{
	gasync_pool *pool = gasync_object_new(sizeof(*pool), ce, &gasync_pool_handlers);

	gasync_list_init(&pool->permits.waiters);
	return &pool->std;
}

static void gasync_pool_free(zend_object *object)
{
	gasync_pool *pool = gasync_pool_from_obj(object);

	pool->forks = gasync_forks;
	pool->inherited = 0;
	gasync_pool_empty(pool);
	if (pool->idle) {
		efree(pool->idle);
	}
	gasync_replace_object(&pool->open, NULL);
	gasync_replace_object(&pool->check, NULL);
	gasync_replace_object(&pool->reset, NULL);
	zend_object_std_dtor(object);
}

static HashTable *gasync_pool_get_gc(zend_object *object, zval **table, int *count)
{
	gasync_pool *pool = gasync_pool_from_obj(object);
	zend_get_gc_buffer *buffer = zend_get_gc_buffer_create();

	gasync_gc_add_object(buffer, pool->open);
	gasync_gc_add_object(buffer, pool->check);
	gasync_gc_add_object(buffer, pool->reset);
	for (size_t i = 0; i < pool->idle_count; i++) {
		zend_get_gc_buffer_add_zval(buffer, &pool->idle[i]);
	}
	zend_get_gc_buffer_use(buffer, table, count);
	return NULL;
}

void gasync_pool_minit(void)
{
	register_class_GaragLib_GAsync_Pool()->create_object = gasync_pool_create;
	gasync_handlers_init(&gasync_pool_handlers, offsetof(gasync_pool, std), gasync_pool_free);
	gasync_pool_handlers.get_gc = gasync_pool_get_gc;
}

ZEND_METHOD(GaragLib_GAsync_Pool, __construct)
{
	gasync_pool *pool = gasync_pool_from_obj(Z_OBJ_P(ZEND_THIS));
	gasync_callable open, check = {0}, reset = {0};
	zend_long size;
	double seconds = 30;
	uint64_t duration;

	ZEND_PARSE_PARAMETERS_START(2, 5)
		GASYNC_PARAM_CALLABLE(open)
		Z_PARAM_LONG(size)
		Z_PARAM_OPTIONAL
		GASYNC_PARAM_CALLABLE_OR_NULL(check)
		GASYNC_PARAM_CALLABLE_OR_NULL(reset)
		Z_PARAM_DOUBLE(seconds)
	ZEND_PARSE_PARAMETERS_END();

	if (size < 1) {
		gasync_throw_argument(2, "must be at least 1");
		RETURN_THROWS();
	}
	if (!gasync_seconds_argument(5, seconds, &duration)) {
		RETURN_THROWS();
	}
	if (pool->open) {
		gasync_throw_constructed_twice(&pool->std);
		RETURN_THROWS();
	}

	pool->permits.total = size;
	pool->acquire_seconds = seconds;
	pool->open = gasync_closure(&open);
	pool->check = gasync_closure(&check);
	pool->reset = gasync_closure(&reset);
}

ZEND_METHOD(GaragLib_GAsync_Pool, with)
{
	gasync_callable body;
	zval pool;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		GASYNC_PARAM_CALLABLE(body)
	ZEND_PARSE_PARAMETERS_END();

	ZVAL_OBJ(&pool, Z_OBJ_P(ZEND_THIS));
	if (!gasync_pool_from_obj(Z_OBJ(pool))->open) {
		gasync_throw_unconstructed(Z_OBJ(pool));
		RETURN_THROWS();
	}
	gasync_run_in_task(gasync_pool_lend, gasync_closure(&body), 1, &pool, false, return_value);
}

ZEND_METHOD(GaragLib_GAsync_Pool, close)
{
	gasync_pool *pool = gasync_pool_from_obj(Z_OBJ_P(ZEND_THIS));

	ZEND_PARSE_PARAMETERS_NONE();

	pool->closed = true;
	gasync_line_complete_all(&pool->permits.waiters, GASYNC_WAIT_CLOSED);
	gasync_pool_empty(pool);
}
