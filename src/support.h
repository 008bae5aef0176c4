/* Small helpers at the boundary with PHP. */

#ifndef GASYNC_SUPPORT_H
#define GASYNC_SUPPORT_H

#include "src/globals.h"

#include "ext/spl/spl_exceptions.h"
#include "zend_closures.h"
#include "zend_exceptions.h"

#define GASYNC_NS_PER_SECOND UINT64_C(1000000000)

/* Durations are clamped to this, about 146 years, so that adding one to the clock cannot overflow. */
#define GASYNC_MAX_DURATION (UINT64_C(1) << 62)

#define gasync_throw_logic(...) zend_throw_exception_ex(spl_ce_LogicException, 0, __VA_ARGS__)
#define gasync_throw_runtime(...) zend_throw_exception_ex(spl_ce_RuntimeException, 0, __VA_ARGS__)
#define gasync_throw_argument(number, ...) zend_argument_error(spl_ce_InvalidArgumentException, number, __VA_ARGS__)

/* A callable argument, valid during the call. Whatever is kept for later is a Closure. */
typedef struct gasync_callable {
	zend_fcall_info fci;
	zend_fcall_info_cache fcc;
} gasync_callable;

#define GASYNC_PARAM_CALLABLE(callable) Z_PARAM_FUNC((callable).fci, (callable).fcc)
#define GASYNC_PARAM_CALLABLE_OR_NULL(callable) Z_PARAM_FUNC_OR_NULL((callable).fci, (callable).fcc)

/* For a required argument of a hot method, which only goes to gasync_closure(): a Closure needs no resolving. */
#define GASYNC_PARAM_CLOSURE_OR_CALLABLE(callable) \
 if (EXPECTED(Z_TYPE(_real_arg[1]) == IS_OBJECT && Z_OBJCE(_real_arg[1]) == zend_ce_closure)) { \
  Z_PARAM_PROLOGUE(0, 0); \
  (callable).fci.size = sizeof(zend_fcall_info); \
  ZVAL_COPY_VALUE(&(callable).fci.function_name, _arg); \
 } else { \
  GASYNC_PARAM_CALLABLE(callable) \
 }

zend_object *gasync_closure_wrap(gasync_callable *callable);

/* Gives an owned Closure, or NULL for a null argument. */
static inline zend_object *gasync_closure(gasync_callable *callable)
{
	zval *value = &callable->fci.function_name;

	if (!ZEND_FCI_INITIALIZED(callable->fci)) {
		return NULL;
	}
	if (EXPECTED(Z_TYPE_P(value) == IS_OBJECT && Z_OBJCE_P(value) == zend_ce_closure)) {
		Z_ADDREF_P(value);
		return Z_OBJ_P(value);
	}
	return gasync_closure_wrap(callable);
}

/* A variadic parameter as PHP code would get it: one array, with the named arguments last. */
zend_array *gasync_arguments_append(zend_array *arguments, zval *positional, uint32_t count, HashTable *named);

static inline zend_array *gasync_arguments_pack(zval *positional, uint32_t count, HashTable *named)
{
	return gasync_arguments_append(zend_new_array(count), positional, count, named);
}

/* Passes copies by reference, as PHP code that calls with its own variables would, and so raises no warning. */
void gasync_call_with_references(zend_fcall_info *call, zend_fcall_info_cache *target);

/* The engine holds the closure during the call. A NULL result is discarded; after an exception it is undefined. */
static zend_always_inline void gasync_call_named(
	zend_object *closure, zval *result, uint32_t argc, zval *argv, HashTable *named)
{
	zend_fcall_info_cache target;
	zend_fcall_info call;
	zval discarded;

	call.size = sizeof(call);
	call.retval = result ? result : &discarded;
	call.params = argv;
	call.param_count = argc;
	call.named_params = named;
	closure->handlers->get_closure(closure, &target.called_scope, &target.function_handler, &target.object, false);

	const zend_uchar *by_reference = target.function_handler->common.arg_flags;
	if (UNEXPECTED(by_reference[0] | by_reference[1] | by_reference[2])) {
		gasync_call_with_references(&call, &target);
	} else {
		zend_call_function(&call, &target);
	}
	if (!result) {
		i_zval_ptr_dtor(&discarded);
	} else if (UNEXPECTED(Z_ISREF_P(result))) {
		zend_unwrap_reference(result);
	}
}

static inline void gasync_call(zend_object *closure, zval *result, uint32_t argc, zval *argv)
{
	gasync_call_named(closure, result, argc, argv, NULL);
}

/* Calls a method that a subclass may override, holding the object meanwhile. The name is in lower case. */
void gasync_call_method(zend_object *object, const char *name, zval *result, uint32_t argc, zval *argv);

/* The slot changes first, since releasing can run a destructor that looks at it. */
static inline void gasync_replace_object(zend_object **slot, zend_object *owned)
{
	zend_object *old = *slot;

	*slot = owned;
	if (old) {
		OBJ_RELEASE(old);
	}
}

static inline void gasync_clear_zval(zval *slot)
{
	zval old;

	ZVAL_COPY_VALUE(&old, slot);
	ZVAL_UNDEF(slot);
	i_zval_ptr_dtor(&old);
}

/* Frees the memory of a table that owns no values, and leaves it usable. */
static inline void gasync_table_empty(HashTable *table)
{
	zend_hash_destroy(table);
	zend_hash_init(table, 0, NULL, NULL, false);
}

/* Makes an exception without throwing it. */
zend_object *gasync_exception_new(zend_class_entry *ce, const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 2, 3);

/* Writes to PHP's error log, for a failure that nobody asked to hear of. No error handler is called. */
void gasync_log(const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 1, 2);

/* Catches the pending exception, and gives the caller its reference. */
zend_object *gasync_exception_take(void);

/* Undoes gasync_exception_take(), as the end of a finally block does: an exception thrown meanwhile wins, and
 * gets this one as its previous. NULL does nothing. */
void gasync_exception_resume(zend_object *exception);

/* Borrowed, or NULL. */
zend_object *gasync_exception_previous(zend_object *exception);

/* Whether it is exit() or a fiber's forced close, which may be neither caught nor stored. */
static inline bool gasync_is_exit(const zend_object *exception)
{
	return zend_is_unwind_exit(exception) || zend_is_graceful_exit(exception);
}

/* Rounds up, and clamps. The value is not negative. */
uint64_t gasync_duration(double nanoseconds);

/* Throws for a negative duration or NAN. */
bool gasync_seconds_argument(uint32_t number, double seconds, uint64_t *duration);

/* Throws InvalidArgumentException unless the argument is an open stream. */
php_stream *gasync_stream_argument(uint32_t number, zval *value);

/* NULL unless the value is an open stream. */
php_stream *gasync_stream_from_zval(zval *value);

/* An array's key as a value, which borrows the name. */
static inline void gasync_key_zval(zval *key, zend_string *name, zend_ulong index)
{
	if (name) {
		ZVAL_STR(key, name);
	} else {
		ZVAL_LONG(key, (zend_long) index);
	}
}

/* Makes room for index in a C array of items of that size. New items are zeroed. */
void *gasync_array_grow(void *array, size_t *capacity, size_t index, size_t size);

/* Stops when the visitor gives false or anything throws, and tells whether it reached the end. */
typedef bool (*gasync_visitor)(zval *key, zval *value, void *context);
bool gasync_iterate(zval *iterable, gasync_visitor visit, void *context);

/* Standard handlers for an object that ends in its zend_object and cannot be cloned. */
void gasync_handlers_init(zend_object_handlers *handlers, size_t offset, zend_object_free_obj_t free_obj);

/* For a constant size, a multiple of 8. Compilers turn one memset() of a few hundred bytes into an instruction
 * that takes longer to start than these stores take in all. */
static zend_always_inline void gasync_zero(void *memory, size_t size)
{
#pragma GCC unroll 16
	for (size_t done = 0; done < size; done += 64) {
		memset((char *) memory + done, 0, MIN(size - done, 64));
		__asm__("" : "+r"(memory));
	}
}

/* For create_object. The struct's own members are zeroed. */
static zend_always_inline void *gasync_object_new(
	size_t size, zend_class_entry *ce, const zend_object_handlers *handlers)
{
	/* Most classes have no property slots, and a constant size is the allocator's fast path. */
	char *memory = ce->default_properties_count || (ce->ce_flags & ZEND_ACC_USE_GUARDS)
		? emalloc(size + zend_object_properties_size(ce))
		: emalloc(size);
	zend_object *object = (zend_object *) (memory + size - sizeof(zend_object));

	gasync_zero(memory, size - sizeof(zend_object));
	zend_object_std_init(object, ce);
	if (ce->default_properties_count) {
		object_properties_init(object, ce);
	}
	object->handlers = handlers;
	return memory;
}

/* An object that the loop holds is no garbage, so keep it out of the collector's buffer. After unpinning, some
 * reference must still be released in the ordinary way, which makes it a candidate again. */
static inline void gasync_gc_pin(zend_object *object)
{
	GC_ADD_FLAGS(object, GC_NOT_COLLECTABLE);
}

static inline void gasync_gc_unpin(zend_object *object)
{
	GC_DEL_FLAGS(object, GC_NOT_COLLECTABLE);
}

static inline void gasync_gc_add_object(zend_get_gc_buffer *buffer, zend_object *object)
{
	if (object) {
		zend_get_gc_buffer_add_obj(buffer, object);
	}
}

/* Ends a get_gc handler: shows the buffer, and the object's properties. */
HashTable *gasync_gc_with_properties(zend_get_gc_buffer *buffer, zend_object *object, zval **table, int *count);

ZEND_COLD void gasync_throw_unconstructed(const zend_object *object);
ZEND_COLD void gasync_throw_constructed_twice(const zend_object *object);

#endif
