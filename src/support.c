#include "src/support.h"

#include "ext/spl/spl_iterators.h"
#include "ext/standard/php_string.h"
#include "zend_interfaces.h"

#include <math.h>

zend_object *gasync_closure_wrap(gasync_callable *callable)
{
	zend_function *function = callable->fcc.function_handler;
	zval closure, object;

	if (function) {
		ZVAL_UNDEF(&object);
		if (callable->fcc.object) {
			ZVAL_OBJ(&object, callable->fcc.object);
		}
		zend_create_fake_closure(&closure, function, function->common.scope, callable->fcc.called_scope, &object);
	} else {
		/* Argument parsing has freed the trampoline of a __call() method. */
		zend_call_method_with_1_params(
			NULL, zend_ce_closure, NULL, "fromcallable", &closure, &callable->fci.function_name);
	}
	return Z_TYPE(closure) == IS_OBJECT ? Z_OBJ(closure) : NULL;
}

zend_array *gasync_arguments_append(zend_array *arguments, zval *positional, uint32_t count, HashTable *named)
{
	for (uint32_t i = 0; i < count; i++) {
		Z_TRY_ADDREF(positional[i]);
		zend_hash_next_index_insert_new(arguments, &positional[i]);
	}
	if (named) {
		zend_hash_copy(arguments, named, zval_add_ref);
	}
	return arguments;
}

void gasync_call_with_references(zend_fcall_info *call, zend_fcall_info_cache *target)
{
	zend_array *arguments = gasync_arguments_pack(call->params, call->param_count, call->named_params);
	zval *argument;

	ZEND_HASH_FOREACH_VAL (arguments, argument) {
		ZVAL_MAKE_REF(argument);
	}
	ZEND_HASH_FOREACH_END();

	call->param_count = 0;
	call->named_params = arguments;
	zend_call_function(call, target);
	zend_array_release(arguments);
}

void gasync_call_method(zend_object *object, const char *name, zval *result, uint32_t argc, zval *argv)
{
	zend_function *method = zend_hash_str_find_ptr(&object->ce->function_table, name, strlen(name));

	GC_ADDREF(object);
	zend_call_known_instance_method(method, object, result, argc, argv);
	if (result && Z_ISREF_P(result)) {
		zend_unwrap_reference(result);
	}
	OBJ_RELEASE(object);
}

zend_object *gasync_exception_new(zend_class_entry *ce, const char *format, ...)
{
	zval exception, message;
	va_list arguments;

	va_start(arguments, format);
	ZVAL_STR(&message, zend_vstrpprintf(0, format, arguments));
	va_end(arguments);

	object_init_ex(&exception, ce);
	zend_update_property_ex(
		zend_get_exception_base(Z_OBJ(exception)), Z_OBJ(exception), ZSTR_KNOWN(ZEND_STR_MESSAGE), &message);
	zval_ptr_dtor_str(&message);
	return Z_OBJ(exception);
}

void gasync_log(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	zend_string *text = zend_vstrpprintf(0, format, arguments);
	va_end(arguments);

	/* The text may hold an exception's message, which must not pass for further lines of the log. */
	zend_string *escaped = php_addcslashes_str(ZSTR_VAL(text), ZSTR_LEN(text), ZEND_STRL("\0..\37\177"));
	zend_string *line = zend_strpprintf(0, "gasync: %s", ZSTR_VAL(escaped));
	php_log_err(ZSTR_VAL(line));
	zend_string_release(text);
	zend_string_release(escaped);
	zend_string_release(line);
}

zend_object *gasync_exception_take(void)
{
	zend_object *exception = EG(exception);
	zend_execute_data *frame = EG(current_execute_data);

	EG(exception) = NULL;
	if (frame && frame->func && ZEND_USER_CODE(frame->func->type) && frame->opline == EG(exception_op)) {
		frame->opline = EG(opline_before_exception);
	}
	return exception;
}

void gasync_exception_resume(zend_object *exception)
{
	if (!exception) {
		return;
	}
	if (EG(exception) && gasync_is_exit(exception)) {
		zend_clear_exception();
	}
	if (!EG(exception)) {
		zend_throw_exception_internal(exception);
	} else if (gasync_is_exit(EG(exception))) {
		OBJ_RELEASE(exception);
	} else {
		zend_exception_set_previous(EG(exception), exception);
	}
}

zend_object *gasync_exception_previous(zend_object *exception)
{
	zval unused;
	zval *previous = zend_read_property_ex(
		zend_get_exception_base(exception), exception, ZSTR_KNOWN(ZEND_STR_PREVIOUS), true, &unused);

	ZVAL_DEREF(previous);
	return Z_TYPE_P(previous) == IS_OBJECT ? Z_OBJ_P(previous) : NULL;
}

uint64_t gasync_duration(double nanoseconds)
{
	if (nanoseconds >= (double) GASYNC_MAX_DURATION) {
		return GASYNC_MAX_DURATION;
	}

	uint64_t whole = (uint64_t) nanoseconds;
	return whole + ((double) whole < nanoseconds);
}

bool gasync_seconds_argument(uint32_t number, double seconds, uint64_t *duration)
{
	if (isnan(seconds) || seconds < 0) {
		gasync_throw_argument(number, "must be a number of seconds, 0 or more");
		return false;
	}
	*duration = gasync_duration(seconds * 1e9);
	return true;
}

php_stream *gasync_stream_from_zval(zval *value)
{
	if (Z_TYPE_P(value) != IS_RESOURCE) {
		return NULL;
	}
	return zend_fetch_resource2(Z_RES_P(value), NULL, php_file_le_stream(), php_file_le_pstream());
}

php_stream *gasync_stream_argument(uint32_t number, zval *value)
{
	php_stream *stream = gasync_stream_from_zval(value);

	if (!stream) {
		gasync_throw_argument(number, "must be an open stream, %s given", zend_zval_type_name(value));
	}
	return stream;
}

void *gasync_array_grow(void *array, size_t *capacity, size_t index, size_t size)
{
	if (index >= *capacity) {
		size_t grown = MAX(index * 2, 4);

		array = safe_erealloc(array, grown, size, 0);
		memset((char *) array + *capacity * size, 0, (grown - *capacity) * size);
		*capacity = grown;
	}
	return array;
}

typedef struct gasync_iteration {
	gasync_visitor visit;
	void *context;
	zend_long position;
	bool stopped;
} gasync_iteration;

static int gasync_iterate_step(zend_object_iterator *iterator, void *data)
{
	gasync_iteration *iteration = data;
	zval *current = iterator->funcs->get_current_data(iterator);
	zval key, value;

	if (!current || EG(exception)) {
		iteration->stopped = true;
		return ZEND_HASH_APPLY_STOP;
	}

	ZVAL_COPY_DEREF(&value, current);
	ZVAL_LONG(&key, iteration->position++);
	if (iterator->funcs->get_current_key) {
		iterator->funcs->get_current_key(iterator, &key);
	}
	iteration->stopped = EG(exception) || !iteration->visit(&key, &value, iteration->context);
	zval_ptr_dtor(&key);
	zval_ptr_dtor(&value);
	return iteration->stopped ? ZEND_HASH_APPLY_STOP : ZEND_HASH_APPLY_KEEP;
}

bool gasync_iterate(zval *iterable, gasync_visitor visit, void *context)
{
	if (Z_TYPE_P(iterable) == IS_OBJECT) {
		gasync_iteration iteration = {.visit = visit, .context = context};

		return spl_iterator_apply(iterable, gasync_iterate_step, &iteration) == SUCCESS && !iteration.stopped;
	}

	zend_ulong index;
	zend_string *name;
	zval *current;

	ZEND_HASH_FOREACH_KEY_VAL (Z_ARRVAL_P(iterable), index, name, current) {
		zval key, value;

		gasync_key_zval(&key, name, index);
		/* The element may be a reference that the visitor changes. */
		ZVAL_COPY_DEREF(&value, current);
		bool proceed = visit(&key, &value, context);
		zval_ptr_dtor(&value);
		if (!proceed || EG(exception)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

/* The state is not in properties, so the standard comparison would find any two objects of a class equal. */
static int gasync_compare_identity(zval *left, zval *right)
{
	ZEND_COMPARE_OBJECTS_FALLBACK(left, right);
	return Z_OBJ_P(left) == Z_OBJ_P(right) ? 0 : ZEND_UNCOMPARABLE;
}

void gasync_handlers_init(zend_object_handlers *handlers, size_t offset, zend_object_free_obj_t free_obj)
{
	*handlers = std_object_handlers;
	handlers->offset = (int) offset;
	handlers->free_obj = free_obj;
	handlers->clone_obj = NULL;
	handlers->compare = gasync_compare_identity;
}

HashTable *gasync_gc_with_properties(zend_get_gc_buffer *buffer, zend_object *object, zval **table, int *count)
{
	zval *slots;
	int slot_count;
	HashTable *properties = zend_std_get_gc(object, &slots, &slot_count);

	for (int i = 0; i < slot_count; i++) {
		zend_get_gc_buffer_add_zval(buffer, &slots[i]);
	}
	zend_get_gc_buffer_use(buffer, table, count);
	return properties;
}

ZEND_COLD void gasync_throw_unconstructed(const zend_object *object)
{
	zend_throw_error(NULL, "The %s has not been initialized by its constructor", ZSTR_VAL(object->ce->name));
}

ZEND_COLD void gasync_throw_constructed_twice(const zend_object *object)
{
	zend_throw_error(NULL, "Cannot call the constructor of %s twice", ZSTR_VAL(object->ce->name));
}
