/* TaskLocal. The values in force are one immutable array, which with() replaces by an extended copy. */

#include "src/task/local.h"

#include "stubs/task_local_arginfo.h"

typedef struct gasync_local {
	zend_ulong id; /* Unlike the object's handle, it is never reused. */
	zend_object std;
} gasync_local;

static zend_object_handlers gasync_local_handlers;

/* A Fiber that is not a task keeps its values in a table by handle, and has an entry only during with(). */
static zend_array *gasync_locals_current(void)
{
	gasync_tasks_state *tasks = &GASYNC_G(tasks);

	for (zend_fiber *fiber = EG(active_fiber); fiber; fiber = gasync_fiber_resumer(fiber)) {
		gasync_task *task = fiber->std.handlers == &gasync_fiber_handlers ? ((gasync_fiber *) fiber)->task : NULL;

		if (task && !task->masked) {
			return task->locals;
		}

		zend_array *locals = zend_hash_index_find_ptr(&tasks->fiber_locals, fiber->std.handle);
		if (locals) {
			return locals;
		}
	}
	return tasks->locals;
}

zend_array *gasync_locals_share(void)
{
	zend_array *locals = gasync_locals_current();

	if (locals) {
		GC_ADDREF(locals);
	}
	return locals;
}

/* Sets the values of the running Fiber, and gives those that it had. */
static zend_array *gasync_locals_exchange(gasync_task *task, zend_array *locals)
{
	HashTable *table = &GASYNC_G(tasks).fiber_locals;
	zend_fiber *fiber = EG(active_fiber);
	zend_array *earlier;

	if (task || !fiber) {
		zend_array **slot = task ? &task->locals : &GASYNC_G(tasks).locals;

		earlier = *slot;
		*slot = locals;
		return earlier;
	}

	earlier = zend_hash_index_find_ptr(table, fiber->std.handle);
	if (locals) {
		zend_hash_index_update_ptr(table, fiber->std.handle, locals);
	} else {
		zend_hash_index_del(table, fiber->std.handle);
	}
	return earlier;
}

static zend_object *gasync_local_create(zend_class_entry *ce)
{
	gasync_local *local = gasync_object_new(sizeof(*local), ce, &gasync_local_handlers);

	local->id = GASYNC_G(tasks).local_ids++;
	return &local->std;
}

void gasync_local_minit(void)
{
	register_class_GaragLib_GAsync_TaskLocal()->create_object = gasync_local_create;
	gasync_handlers_init(&gasync_local_handlers, offsetof(gasync_local, std), zend_object_std_dtor);
}

static zend_ulong gasync_local_id(zval *object)
{
	return GASYNC_CONTAINER(Z_OBJ_P(object), gasync_local, std)->id;
}

ZEND_METHOD(GaragLib_GAsync_TaskLocal, get)
{
	ZEND_PARSE_PARAMETERS_NONE();

	zend_array *locals = gasync_locals_current();
	zval *value = locals ? zend_hash_index_find(locals, gasync_local_id(ZEND_THIS)) : NULL;
	if (value) {
		RETURN_COPY(value);
	}
}

ZEND_METHOD(GaragLib_GAsync_TaskLocal, with)
{
	zval *value;
	gasync_callable body;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_ZVAL(value)
		GASYNC_PARAM_CALLABLE(body)
	ZEND_PARSE_PARAMETERS_END();

	zend_array *current = gasync_locals_current();
	zend_array *locals = current ? zend_array_dup(current) : zend_new_array(0);
	Z_TRY_ADDREF_P(value);
	zend_hash_index_update(locals, gasync_local_id(ZEND_THIS), value);

	gasync_task *task = gasync_task_direct();
	zend_array *earlier = gasync_locals_exchange(task, locals);
	body.fci.retval = return_value;
	zend_call_function(&body.fci, &body.fcc);
	gasync_locals_exchange(task, earlier);
	zend_array_release(locals);

	if (Z_ISREF_P(return_value)) {
		zend_unwrap_reference(return_value);
	}
}
