/* GForkManager's object and methods. */

#include "src/loop/classes.h"
#include "src/process/fork_manager.h"

#include "stubs/fork_manager_arginfo.h"

#include <signal.h>

#define GASYNC_DEFAULT_IDLE_MS 10

static zend_object_handlers gasync_fork_manager_handlers;

static zend_object *gasync_fork_manager_create(zend_class_entry *ce)
{
	static const gasync_job_ops filler_ops = {.run = gasync_fork_manager_filler, .internal = true};
	gasync_fork_manager *manager = gasync_object_new(sizeof(*manager), ce, &gasync_fork_manager_handlers);

	gasync_list_init(&manager->link);
	gasync_list_init(&manager->filler.link);
	manager->filler.ops = &filler_ops;
	manager->queue = zend_new_array(0);
	manager->forks = gasync_forks;
	zend_hash_init(&manager->children, 0, NULL, NULL, false);
	zend_hash_init(&manager->unreaped, 0, NULL, NULL, false);
	zend_hash_init(&manager->handlers, 0, NULL, ZVAL_PTR_DTOR, false);
	return &manager->std;
}

static void gasync_fork_manager_free(zend_object *object)
{
	gasync_fork_manager *manager = gasync_fork_manager_from_obj(object);

	zend_array_release(manager->queue);
	zend_hash_destroy(&manager->children);
	zend_hash_destroy(&manager->unreaped);
	zend_hash_destroy(&manager->handlers);
	zend_object_std_dtor(object);
}

static HashTable *gasync_fork_manager_get_gc(zend_object *object, zval **table, int *count)
{
	gasync_fork_manager *manager = gasync_fork_manager_from_obj(object);
	zend_get_gc_buffer *buffer = zend_get_gc_buffer_create();
	zval *value;

	ZEND_HASH_FOREACH_VAL (&manager->handlers, value) {
		zend_get_gc_buffer_add_zval(buffer, value);
	}
	ZEND_HASH_FOREACH_END();
	ZEND_HASH_FOREACH_VAL (manager->queue, value) {
		zend_get_gc_buffer_add_zval(buffer, value);
	}
	ZEND_HASH_FOREACH_END();
	return gasync_gc_with_properties(buffer, object, table, count);
}

void gasync_fork_manager_minit(void)
{
	register_class_GaragLib_GForkManager_GForkManager()->create_object = gasync_fork_manager_create;
	gasync_handlers_init(&gasync_fork_manager_handlers, offsetof(gasync_fork_manager, std), gasync_fork_manager_free);
	gasync_fork_manager_handlers.get_gc = gasync_fork_manager_get_gc;
}

/* $this, for a method that only the parent may call. Gives NULL after throwing. */
static gasync_fork_manager *gasync_fork_manager_in_parent(zval *object)
{
	gasync_fork_manager *manager = gasync_fork_manager_from_obj(Z_OBJ_P(object));

	if (!manager->limit) {
		gasync_throw_unconstructed(&manager->std);
	} else if (manager->forks != gasync_forks) {
		gasync_throw_logic("Cannot call GForkManager::%s() in a child", get_active_function_name());
	}
	return !EG(exception) && (GASYNC_G(loop).closed || gasync_loop_usable()) ? manager : NULL;
}

ZEND_METHOD(GaragLib_GForkManager_GForkManager, __construct)
{
	gasync_fork_manager *manager = gasync_fork_manager_from_obj(Z_OBJ_P(ZEND_THIS));
	zend_long limit, period = 0;
	bool no_period = true;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_LONG(limit)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG_OR_NULL(period, no_period)
	ZEND_PARSE_PARAMETERS_END();

	if (limit < 1) {
		gasync_throw_argument(1, "must be at least 1");
	} else if (manager->limit) {
		gasync_throw_constructed_twice(&manager->std);
	} else {
		manager->limit = limit;
		manager->idle_period = no_period ? GASYNC_DEFAULT_IDLE_MS : period;
	}
}

ZEND_METHOD(GaragLib_GForkManager_GForkManager, add)
{
	zend_string *name;
	zval *positional, arguments;
	uint32_t count;
	HashTable *named;

	ZEND_PARSE_PARAMETERS_START(1, -1)
		Z_PARAM_STR(name)
		Z_PARAM_VARIADIC_WITH_NAMED(positional, count, named)
	ZEND_PARSE_PARAMETERS_END();

	gasync_fork_manager *manager = gasync_fork_manager_in_parent(ZEND_THIS);
	zend_class_entry *ce = manager && !manager->finished ? gasync_gworker_class(name) : NULL;
	if (EG(exception) || !gasync_loop_usable()) {
		RETURN_THROWS();
	}
	if (manager->finished) {
		gasync_throw_logic("Cannot add a job to a manager that has finished");
		RETURN_THROWS();
	}

	ZVAL_ARR(&arguments, gasync_arguments_pack(positional, count, named));
	zend_hash_next_index_insert_ptr(manager->queue, ce);
	zend_hash_next_index_insert(manager->queue, &arguments);
	if (manager->started) {
		gasync_fork_manager_update(manager);
	}
}

ZEND_METHOD(GaragLib_GForkManager_GForkManager, setCallback)
{
	zend_string *type;
	gasync_callable callback;
	zval handler, old;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_STR(type)
		GASYNC_PARAM_CALLABLE_OR_NULL(callback)
	ZEND_PARSE_PARAMETERS_END();

	gasync_fork_manager *manager = gasync_fork_manager_in_parent(ZEND_THIS);
	if (!manager) {
		RETURN_THROWS();
	}

	zend_object *closure = gasync_closure(&callback);
	zval *slot = zend_hash_find(&manager->handlers, type);
	ZVAL_COPY(&old, slot ? slot : &EG(uninitialized_zval));
	if (closure) {
		ZVAL_OBJ(&handler, closure);
		zend_hash_update(&manager->handlers, type, &handler);
	} else {
		zend_hash_del(&manager->handlers, type);
	}
	gasync_fork_manager_set_idle(manager);
	zval_ptr_dtor(&old);
}

ZEND_METHOD(GaragLib_GForkManager_GForkManager, run)
{
	ZEND_PARSE_PARAMETERS_NONE();

	if (gasync_fork_manager_from_obj(Z_OBJ_P(ZEND_THIS))->forks != gasync_forks) {
		RETURN_FALSE;
	}

	gasync_fork_manager *manager = gasync_fork_manager_in_parent(ZEND_THIS);
	if (!manager) {
		RETURN_THROWS();
	}
	manager->started = !manager->finished;
	gasync_fork_manager_fill(manager);
	gasync_fork_manager_map(manager, return_value);
}

ZEND_METHOD(GaragLib_GForkManager_GForkManager, wait)
{
	zend_long seconds = 0, microseconds = GASYNC_DEFAULT_WAIT / 1000;
	uint64_t limit;

	ZEND_PARSE_PARAMETERS_START(0, 2)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG(seconds)
		Z_PARAM_LONG(microseconds)
	ZEND_PARSE_PARAMETERS_END();

	gasync_fork_manager *manager = gasync_fork_manager_in_parent(ZEND_THIS);
	if (!manager) {
		RETURN_THROWS();
	}
	gasync_call_method(&manager->std, "run", NULL, 0, NULL);
	if (EG(exception)) {
		RETURN_THROWS();
	}

	manager->waited = true;
	gasync_fork_manager_update(manager);
	if (gasync_loop_startable() && gasync_loop_has_work() && gasync_wait_limit(seconds, microseconds, &limit)) {
		gasync_loop_run(GASYNC_RUN_ALL, limit);
	}
	if (EG(exception)) {
		gasync_fork_manager_abort(manager);
	}
}

/* The child that a pid or a socket names, or NULL. */
static gasync_child *gasync_fork_manager_child(const gasync_fork_manager *manager, const zval *value, bool by_pid)
{
	if (Z_TYPE_P(value) == IS_RESOURCE) {
		return zend_hash_index_find_ptr(&manager->children, Z_RES_HANDLE_P(value));
	}
	return by_pid && Z_TYPE_P(value) == IS_LONG ? zend_hash_index_find_ptr(&manager->unreaped, Z_LVAL_P(value)) : NULL;
}

ZEND_METHOD(GaragLib_GForkManager_GForkManager, kill)
{
	zval *which;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ZVAL(which)
	ZEND_PARSE_PARAMETERS_END();

	const gasync_fork_manager *manager = gasync_fork_manager_in_parent(ZEND_THIS);
	const gasync_child *child = manager ? gasync_fork_manager_child(manager, which, true) : NULL;
	RETURN_BOOL(child && gasync_process_signal(&child->process, SIGTERM));
}

ZEND_METHOD(GaragLib_GForkManager_GForkManager, close)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_fork_manager *manager = gasync_fork_manager_in_parent(ZEND_THIS);
	if (manager) {
		gasync_fork_manager_abort(manager);
	}
}

ZEND_METHOD(GaragLib_GForkManager_GForkManager, isRoot)
{
	ZEND_PARSE_PARAMETERS_NONE();

	RETURN_BOOL(gasync_fork_manager_from_obj(Z_OBJ_P(ZEND_THIS))->forks == gasync_forks);
}

ZEND_METHOD(GaragLib_GForkManager_GForkManager, call)
{
	zend_string *type;
	zval *positional;
	uint32_t count;
	HashTable *named;

	ZEND_PARSE_PARAMETERS_START(1, -1)
		Z_PARAM_STR(type)
		Z_PARAM_VARIADIC_WITH_NAMED(positional, count, named)
	ZEND_PARSE_PARAMETERS_END();

	gasync_fork_manager *manager = gasync_fork_manager_in_parent(ZEND_THIS);
	if (!manager) {
		RETURN_THROWS();
	}

	zend_array *arguments =
		gasync_event_arguments(count ? gasync_fork_manager_child(manager, positional, false) : NULL, NULL, NULL);
	gasync_arguments_append(arguments, positional, count, named);
	gasync_fork_manager_raise(manager, ZSTR_VAL(type), ZSTR_LEN(type), arguments, gasync_in_fiber());
}
