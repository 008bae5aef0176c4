/* Objects that are called once each turn. */

#include "src/loop/idle.h"

#include "src/loop/classes.h"

typedef struct gasync_idle {
	gasync_link link;
	uint64_t sequence;
	zend_object *object; /* Owned, as is the callback. */
	zend_object *callback;
} gasync_idle;

static void gasync_idle_remove(gasync_idle *idle)
{
	gasync_idles_state *idles = &GASYNC_G(idles);
	zend_object *object = idle->object, *callback = idle->callback;

	if (idles->cursor == &idle->link) {
		idles->cursor = idle->link.next;
	}
	gasync_unlink(&idle->link);
	zend_hash_index_del(&idles->by_handle, object->handle);
	efree(idle);

	OBJ_RELEASE(object);
	gasync_replace_object(&callback, NULL);
}

void gasync_idles_run(void)
{
	gasync_idles_state *idles = &GASYNC_G(idles);
	uint64_t first_new = idles->sequence;

	for (idles->cursor = idles->list.next; idles->cursor != &idles->list && !EG(exception);) {
		gasync_idle *idle = GASYNC_CONTAINER(idles->cursor, gasync_idle, link);
		zval argument;

		if (idle->sequence >= first_new) {
			break;
		}
		idles->cursor = idle->link.next;
		if (idle->callback) {
			ZVAL_OBJ(&argument, idle->object);
			gasync_call(idle->callback, NULL, 1, &argument);
		} else {
			gasync_call_method(idle->object, "idle", NULL, 0, NULL);
		}
	}
	idles->cursor = &idles->list;
}

void gasync_idles_rinit(void)
{
	gasync_list_init(&GASYNC_G(idles).list);
	zend_hash_init(&GASYNC_G(idles).by_handle, 0, NULL, NULL, false);
}

void gasync_idles_reset(void)
{
	gasync_idles_state *idles = &GASYNC_G(idles);

	while (!gasync_list_empty(&idles->list)) {
		gasync_idle_remove(GASYNC_CONTAINER(idles->list.next, gasync_idle, link));
	}
	gasync_table_empty(&idles->by_handle);
}

ZEND_METHOD(GaragLib_GAsync_GAsync, addIdle)
{
	gasync_idles_state *idles = &GASYNC_G(idles);
	zend_object *object;
	gasync_callable callback = {0};

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_OBJ_OF_CLASS(object, gasync_ce_gstream)
		Z_PARAM_OPTIONAL
		GASYNC_PARAM_CALLABLE_OR_NULL(callback)
	ZEND_PARSE_PARAMETERS_END();

	if (!gasync_loop_usable()) {
		RETURN_THROWS();
	}

	zend_object *closure = gasync_closure(&callback);
	gasync_idle *idle = zend_hash_index_find_ptr(&idles->by_handle, object->handle);
	if (!idle) {
		idle = emalloc(sizeof(*idle));
		*idle = (gasync_idle){.sequence = idles->sequence++, .object = object};
		GC_ADDREF(object);
		zend_hash_index_add_new_ptr(&idles->by_handle, object->handle, idle);
		gasync_list_append(&idles->list, &idle->link);
	}
	gasync_replace_object(&idle->callback, closure);
}

ZEND_METHOD(GaragLib_GAsync_GAsync, removeIdle)
{
	zend_object *object;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_OBJ_OF_CLASS(object, gasync_ce_gstream)
	ZEND_PARSE_PARAMETERS_END();

	gasync_idle *idle = zend_hash_index_find_ptr(&GASYNC_G(idles).by_handle, object->handle);
	if (idle) {
		gasync_idle_remove(idle);
	}
}
