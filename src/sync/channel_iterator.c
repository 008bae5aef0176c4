/* foreach over a Channel. */

#include "src/sync/channel.h"

#include "zend_interfaces.h"

typedef struct gasync_channel_iterator {
	zend_object_iterator base;
	zval current; /* Undefined until it is asked for, so leaving a loop takes no further value. */
	bool receiving;
} gasync_channel_iterator;

static zval *gasync_channel_iterator_current(zend_object_iterator *base)
{
	gasync_channel_iterator *iterator = (gasync_channel_iterator *) base;

	if (Z_ISUNDEF(iterator->current)) {
		if (iterator->receiving) {
			gasync_throw_logic("Two tasks cannot share one iterator: let each iterate over the Channel itself");
			return NULL;
		}
		iterator->receiving = true;
		gasync_channel_receive(gasync_channel_from_obj(Z_OBJ(base->data)), &iterator->current);
		iterator->receiving = false;
	}
	return Z_ISUNDEF(iterator->current) ? NULL : &iterator->current;
}

static gasync_iterator_result gasync_channel_iterator_valid(zend_object_iterator *base)
{
	return gasync_channel_iterator_current(base) ? SUCCESS : FAILURE;
}

static void gasync_channel_iterator_next(zend_object_iterator *base)
{
	gasync_clear_zval(&((gasync_channel_iterator *) base)->current);
}

static void gasync_channel_iterator_free(zend_object_iterator *base)
{
	gasync_channel_iterator_next(base);
	zval_ptr_dtor(&base->data);
}

static HashTable *gasync_channel_iterator_get_gc(zend_object_iterator *base, zval **table, int *count)
{
	zend_get_gc_buffer *buffer = zend_get_gc_buffer_create();

	zend_get_gc_buffer_add_zval(buffer, &base->data);
	zend_get_gc_buffer_add_zval(buffer, &((gasync_channel_iterator *) base)->current);
	zend_get_gc_buffer_use(buffer, table, count);
	return NULL;
}

zend_object_iterator *gasync_channel_get_iterator(zend_class_entry *ce, zval *object, int by_ref)
{
	static const zend_object_iterator_funcs functions = {
		.dtor = gasync_channel_iterator_free,
		.valid = gasync_channel_iterator_valid,
		.get_current_data = gasync_channel_iterator_current,
		.move_forward = gasync_channel_iterator_next,
		.get_gc = gasync_channel_iterator_get_gc,
	};

	if (by_ref) {
		zend_throw_error(NULL, "A Channel cannot be iterated by reference");
		return NULL;
	}

	gasync_channel_iterator *iterator = ecalloc(1, sizeof(*iterator));
	zend_iterator_init(&iterator->base);
	ZVAL_OBJ_COPY(&iterator->base.data, Z_OBJ_P(object));
	iterator->base.funcs = &functions;
	return &iterator->base;
}

ZEND_METHOD(GaragLib_GAsync_Channel, getIterator)
{
	ZEND_PARSE_PARAMETERS_NONE();

	zend_create_internal_iterator_zval(return_value, ZEND_THIS);
}
