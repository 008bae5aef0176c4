/* GResourceStorage. */

#include "src/io/io.h"
#include "src/support.h"

#include "ext/spl/spl_array.h"
#include "zend_interfaces.h"

#include "stubs/storage_arginfo.h"

typedef struct gasync_storage_entry {
	zval resource;
	zval value;
} gasync_storage_entry;

typedef struct gasync_storage {
	HashTable entries; /* By resource id. Its internal pointer is the cursor. */
	bool advanced; /* Removing the entry under the cursor has moved it on, so next() must not. */
	zend_object std;
} gasync_storage;

static zend_object_handlers gasync_storage_handlers;

static gasync_storage *gasync_storage_from_obj(zend_object *object)
{
	return GASYNC_CONTAINER(object, gasync_storage, std);
}

#define GASYNC_THIS_STORAGE gasync_storage_from_obj(Z_OBJ_P(ZEND_THIS))

static void gasync_storage_entry_free(zval *slot)
{
	gasync_storage_entry *entry = Z_PTR_P(slot);

	zval_ptr_dtor(&entry->value);
	zval_ptr_dtor(&entry->resource);
	efree(entry);
}

static void gasync_storage_replace(gasync_storage_entry *entry, zval *value)
{
	zval old;

	ZVAL_COPY_VALUE(&old, &entry->value);
	ZVAL_COPY(&entry->value, value);
	zval_ptr_dtor(&old);
}

static void gasync_storage_put(gasync_storage *storage, zval *resource, zval *value)
{
	gasync_storage_entry *entry = zend_hash_index_find_ptr(&storage->entries, Z_RES_HANDLE_P(resource));

	if (!entry) {
		entry = emalloc(sizeof(*entry));
		ZVAL_COPY(&entry->resource, resource);
		ZVAL_NULL(&entry->value);
		zend_hash_index_add_new_ptr(&storage->entries, Z_RES_HANDLE_P(resource), entry);
	}
	gasync_storage_replace(entry, value);
}

static gasync_storage_entry *gasync_storage_cursor(gasync_storage *storage)
{
	return zend_hash_get_current_data_ptr(&storage->entries);
}

static bool gasync_storage_remove(gasync_storage *storage, zend_ulong id)
{
	gasync_storage_entry *current = gasync_storage_cursor(storage);

	if (current && (zend_ulong) Z_RES_HANDLE(current->resource) == id) {
		storage->advanced = true;
	}
	return zend_hash_index_del(&storage->entries, id) == SUCCESS;
}

static void gasync_storage_array(gasync_storage *storage, bool values, zval *result)
{
	zend_ulong id;
	gasync_storage_entry *entry;

	array_init_size(result, zend_hash_num_elements(&storage->entries));
	ZEND_HASH_FOREACH_NUM_KEY_PTR (&storage->entries, id, entry) {
		zval *value = values ? &entry->value : &entry->resource;

		Z_TRY_ADDREF_P(value);
		zend_hash_index_add_new(Z_ARRVAL_P(result), id, value);
	}
	ZEND_HASH_FOREACH_END();
}

static zend_object *gasync_storage_create(zend_class_entry *ce)
{
	gasync_storage *storage = gasync_object_new(sizeof(*storage), ce, &gasync_storage_handlers);

	zend_hash_init(&storage->entries, 0, NULL, gasync_storage_entry_free, false);
	zend_hash_real_init_mixed(&storage->entries);
	return &storage->std;
}

static zend_object *gasync_storage_clone(zend_object *object)
{
	gasync_storage *original = gasync_storage_from_obj(object);
	gasync_storage *copy = gasync_storage_from_obj(gasync_storage_create(object->ce));
	gasync_storage_entry *entry, *current = gasync_storage_cursor(original);
	bool before_cursor = true;

	ZEND_HASH_FOREACH_PTR (&original->entries, entry) {
		gasync_storage_put(copy, &entry->resource, &entry->value);
		before_cursor &= entry != current;
		if (before_cursor) {
			zend_hash_move_forward(&copy->entries);
		}
	}
	ZEND_HASH_FOREACH_END();
	copy->advanced = original->advanced;
	zend_objects_clone_members(&copy->std, object);
	return &copy->std;
}

static void gasync_storage_free(zend_object *object)
{
	zend_object_std_dtor(object);
	zend_hash_destroy(&gasync_storage_from_obj(object)->entries);
}

static HashTable *gasync_storage_get_gc(zend_object *object, zval **table, int *count)
{
	zend_get_gc_buffer *buffer = zend_get_gc_buffer_create();
	gasync_storage_entry *entry;

	ZEND_HASH_FOREACH_PTR (&gasync_storage_from_obj(object)->entries, entry) {
		zend_get_gc_buffer_add_zval(buffer, &entry->value);
	}
	ZEND_HASH_FOREACH_END();
	return gasync_gc_with_properties(buffer, object, table, count);
}

static int gasync_storage_compare(zval *left, zval *right)
{
	zval entries[2];

	ZEND_COMPARE_OBJECTS_FALLBACK(left, right);

	int result = zend_std_compare_objects(left, right);
	if (result != 0) {
		return result;
	}
	/* A value may lead back to its storage. */
	if (Z_IS_RECURSIVE_P(left)) {
		zend_throw_error(NULL, "Cannot compare a GResourceStorage that contains itself");
		return ZEND_UNCOMPARABLE;
	}

	gasync_storage_array(gasync_storage_from_obj(Z_OBJ_P(left)), true, &entries[0]);
	gasync_storage_array(gasync_storage_from_obj(Z_OBJ_P(right)), true, &entries[1]);

	zend_object *held = Z_OBJ_P(left);
	GC_ADDREF(held);
	GC_PROTECT_RECURSION(held);
	result = zend_compare_arrays(&entries[0], &entries[1]);
	GC_UNPROTECT_RECURSION(held);
	OBJ_RELEASE(held);
	zval_ptr_dtor(&entries[0]);
	zval_ptr_dtor(&entries[1]);
	return result;
}

/* Generated arginfo spells iterable as Traversable|array. This bit makes reflection show it as it was declared. */
static void gasync_declare_iterable(zend_class_entry *ce, const char *name)
{
	zend_function *method = zend_hash_str_find_ptr(&ce->function_table, name, strlen(name));

	ZEND_TYPE_FULL_MASK(method->common.arg_info[0].type) |= _ZEND_TYPE_ITERABLE_BIT;
}

void gasync_storage_minit(void)
{
	zend_class_entry *ce =
		register_class_GaragLib_GResourceStorage(zend_ce_countable, zend_ce_iterator, zend_ce_arrayaccess);

	ce->create_object = gasync_storage_create;
	gasync_handlers_init(&gasync_storage_handlers, offsetof(gasync_storage, std), gasync_storage_free);
	gasync_storage_handlers.clone_obj = gasync_storage_clone;
	gasync_storage_handlers.get_gc = gasync_storage_get_gc;
	gasync_storage_handlers.compare = gasync_storage_compare;
	gasync_declare_iterable(ce, "removeall");
	gasync_declare_iterable(ce, "removeallexcept");
}

static bool gasync_storage_id(zval *value, bool allow_int, zend_ulong *id)
{
	if (Z_TYPE_P(value) == IS_RESOURCE || (allow_int && Z_TYPE_P(value) == IS_LONG)) {
		*id = (zend_ulong) (Z_TYPE_P(value) == IS_LONG ? Z_LVAL_P(value) : Z_RES_HANDLE_P(value));
		return true;
	}
	gasync_throw_argument(
		1, "must be a resource%s, %s given", allow_int ? " or its id" : "", zend_zval_type_name(value));
	return false;
}

/* Parses the one argument of a method that looks an entry up. */
static bool gasync_storage_parse_id(zend_execute_data *execute_data, bool allow_int, zend_ulong *id)
{
	zval *value;

	return zend_parse_parameters(ZEND_NUM_ARGS(), "z", &value) == SUCCESS && gasync_storage_id(value, allow_int, id);
}

static void gasync_storage_attach(zend_execute_data *execute_data, const char *signature)
{
	zval *resource, *value = &EG(uninitialized_zval);

	if (zend_parse_parameters(ZEND_NUM_ARGS(), signature, &resource, &value) == FAILURE) {
		return;
	}
	if (Z_TYPE_P(resource) != IS_RESOURCE || Z_RES_TYPE_P(resource) < 0) {
		gasync_throw_argument(1, "must be an open resource, %s given", zend_zval_type_name(resource));
		return;
	}
	gasync_storage_put(GASYNC_THIS_STORAGE, resource, value);
}

ZEND_METHOD(GaragLib_GResourceStorage, attach)
{
	gasync_storage_attach(execute_data, "z|z");
}

ZEND_METHOD(GaragLib_GResourceStorage, offsetSet)
{
	gasync_storage_attach(execute_data, "zz");
}

ZEND_METHOD(GaragLib_GResourceStorage, detach)
{
	zend_ulong id;

	if (gasync_storage_parse_id(execute_data, false, &id)) {
		gasync_storage_remove(GASYNC_THIS_STORAGE, id);
	}
}

ZEND_METHOD(GaragLib_GResourceStorage, offsetUnset)
{
	zend_ulong id;

	if (gasync_storage_parse_id(execute_data, true, &id)) {
		gasync_storage_remove(GASYNC_THIS_STORAGE, id);
	}
}

ZEND_METHOD(GaragLib_GResourceStorage, contains)
{
	zend_ulong id;

	if (gasync_storage_parse_id(execute_data, false, &id)) {
		RETURN_BOOL(zend_hash_index_exists(&GASYNC_THIS_STORAGE->entries, id));
	}
}

ZEND_METHOD(GaragLib_GResourceStorage, offsetExists)
{
	zend_ulong id;

	if (gasync_storage_parse_id(execute_data, true, &id)) {
		RETURN_BOOL(zend_hash_index_exists(&GASYNC_THIS_STORAGE->entries, id));
	}
}

ZEND_METHOD(GaragLib_GResourceStorage, offsetGet)
{
	zend_ulong id;
	gasync_storage_entry *entry = gasync_storage_parse_id(execute_data, true, &id)
		? zend_hash_index_find_ptr(&GASYNC_THIS_STORAGE->entries, id)
		: NULL;

	if (entry) {
		RETURN_COPY(&entry->value);
	}
}

ZEND_METHOD(GaragLib_GResourceStorage, count)
{
	ZEND_PARSE_PARAMETERS_NONE();

	RETURN_LONG(zend_hash_num_elements(&GASYNC_THIS_STORAGE->entries));
}

ZEND_METHOD(GaragLib_GResourceStorage, toArray)
{
	bool values = false;

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		Z_PARAM_BOOL(values)
	ZEND_PARSE_PARAMETERS_END();

	gasync_storage_array(GASYNC_THIS_STORAGE, values, return_value);
}

ZEND_METHOD(GaragLib_GResourceStorage, rewind)
{
	ZEND_PARSE_PARAMETERS_NONE();

	GASYNC_THIS_STORAGE->advanced = false;
	zend_hash_internal_pointer_reset(&GASYNC_THIS_STORAGE->entries);
}

ZEND_METHOD(GaragLib_GResourceStorage, valid)
{
	ZEND_PARSE_PARAMETERS_NONE();

	RETURN_BOOL(gasync_storage_cursor(GASYNC_THIS_STORAGE));
}

ZEND_METHOD(GaragLib_GResourceStorage, key)
{
	ZEND_PARSE_PARAMETERS_NONE();

	zend_hash_get_current_key_zval(&GASYNC_THIS_STORAGE->entries, return_value);
}

ZEND_METHOD(GaragLib_GResourceStorage, current)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_storage_entry *entry = gasync_storage_cursor(GASYNC_THIS_STORAGE);
	if (!entry) {
		RETURN_FALSE;
	}
	RETURN_COPY(&entry->resource);
}

ZEND_METHOD(GaragLib_GResourceStorage, next)
{
	gasync_storage *storage = GASYNC_THIS_STORAGE;

	ZEND_PARSE_PARAMETERS_NONE();

	if (!storage->advanced) {
		zend_hash_move_forward(&storage->entries);
	}
	storage->advanced = false;
}

ZEND_METHOD(GaragLib_GResourceStorage, getInfo)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_storage_entry *entry = gasync_storage_cursor(GASYNC_THIS_STORAGE);
	if (entry) {
		RETURN_COPY(&entry->value);
	}
}

ZEND_METHOD(GaragLib_GResourceStorage, setInfo)
{
	zval *value;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ZVAL(value)
	ZEND_PARSE_PARAMETERS_END();

	gasync_storage_entry *entry = gasync_storage_cursor(GASYNC_THIS_STORAGE);
	if (entry) {
		gasync_storage_replace(entry, value);
	}
}

ZEND_METHOD(GaragLib_GResourceStorage, getIterator)
{
	zval resources;

	ZEND_PARSE_PARAMETERS_NONE();

	gasync_storage_array(GASYNC_THIS_STORAGE, false, &resources);
	object_init_ex(return_value, spl_ce_ArrayIterator);
	zend_call_known_instance_method_with_1_params(
		spl_ce_ArrayIterator->constructor, Z_OBJ_P(return_value), NULL, &resources);
	zval_ptr_dtor(&resources);
}

static bool gasync_storage_list_id(zval *key, zval *value, void *ids)
{
	if (Z_TYPE_P(value) != IS_RESOURCE) {
		gasync_throw_argument(1, "must yield only resources, %s given", zend_zval_type_name(value));
		return false;
	}
	zend_hash_index_add_empty_element(ids, Z_RES_HANDLE_P(value));
	return true;
}

/* The argument is read to its end first, so a bad one removes nothing, and it may be the storage itself. */
static void gasync_storage_remove_many(INTERNAL_FUNCTION_PARAMETERS, bool listed)
{
	gasync_storage *storage = GASYNC_THIS_STORAGE;
	zval *iterable, snapshot;
	HashTable ids;
	zend_ulong id;
	zend_long removed = 0;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ITERABLE(iterable)
	ZEND_PARSE_PARAMETERS_END();

	zend_hash_init(&ids, 0, NULL, NULL, false);
	if (gasync_iterate(iterable, gasync_storage_list_id, &ids)) {
		ZVAL_UNDEF(&snapshot);
		if (!listed) {
			gasync_storage_array(storage, false, &snapshot);
		}
		ZEND_HASH_FOREACH_NUM_KEY (listed ? &ids : Z_ARRVAL(snapshot), id) {
			removed += (listed || !zend_hash_index_exists(&ids, id)) && gasync_storage_remove(storage, id);
		}
		ZEND_HASH_FOREACH_END();
		zval_ptr_dtor(&snapshot);
	}
	zend_hash_destroy(&ids);
	RETURN_LONG(removed);
}

ZEND_METHOD(GaragLib_GResourceStorage, removeAll)
{
	gasync_storage_remove_many(INTERNAL_FUNCTION_PARAM_PASSTHRU, true);
}

ZEND_METHOD(GaragLib_GResourceStorage, removeAllExcept)
{
	gasync_storage_remove_many(INTERNAL_FUNCTION_PARAM_PASSTHRU, false);
}

ZEND_METHOD(GaragLib_GResourceStorage, __serialize)
{
	gasync_throw_logic("A GResourceStorage cannot be serialized or unserialized");
}
