/* GStream, GStreamMulti and GFiber. Their state is in ordinary properties, so they clone as PHP classes do. */

#include "src/loop/classes.h"

#include "stubs/gstream_arginfo.h"

zend_class_entry *gasync_ce_gstream;
static zend_class_entry *gasync_ce_gstream_multi, *gasync_ce_gfiber;

void gasync_gstream_minit(void)
{
	gasync_ce_gstream = register_class_GaragLib_GAsync_GStream();
	gasync_ce_gstream_multi = register_class_GaragLib_GAsync_GStreamMulti(gasync_ce_gstream);
	gasync_ce_gfiber = register_class_GaragLib_GAsync_GFiber();
}

/* Gives a copy, or null if the property was unset. */
static void gasync_property(zend_class_entry *scope, zend_object *object, const char *name, zval *copy)
{
	zval computed;
	zval *value = zend_read_property(scope, object, name, strlen(name), true, &computed);

	ZVAL_COPY_DEREF(copy, value);
	if (value == &computed) {
		zval_ptr_dtor(value);
	}
}

void gasync_gstream_set_result(zend_object *object, zval *value)
{
	zend_update_property(gasync_ce_gstream, object, ZEND_STRL("result"), value);
}

ZEND_METHOD(GaragLib_GAsync_GStream, hasResult)
{
	zval result;

	ZEND_PARSE_PARAMETERS_NONE();

	gasync_property(gasync_ce_gstream, Z_OBJ_P(ZEND_THIS), "result", &result);
	RETVAL_BOOL(Z_TYPE(result) > IS_NULL);
	zval_ptr_dtor(&result);
}

ZEND_METHOD(GaragLib_GAsync_GStream, getResult)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_property(gasync_ce_gstream, Z_OBJ_P(ZEND_THIS), "result", return_value);
	gasync_gstream_set_result(Z_OBJ_P(ZEND_THIS), &EG(uninitialized_zval));
}

ZEND_METHOD(GaragLib_GAsync_GStream, dispatch)
{
	zval *stream;
	zend_long type;
	bool no_type;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|zl!", &stream, &type, &no_type) == FAILURE) {
		RETURN_THROWS();
	}
	RETURN_FALSE;
}

ZEND_METHOD(GaragLib_GAsync_GStream, idle)
{
	ZEND_PARSE_PARAMETERS_NONE();
}

ZEND_METHOD(GaragLib_GAsync_GStreamMulti, __construct)
{
	zval *stream;
	bool return_all = false;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_ZVAL(stream)
		Z_PARAM_OPTIONAL
		Z_PARAM_BOOL(return_all)
	ZEND_PARSE_PARAMETERS_END();

	if (gasync_stream_argument(1, stream)) {
		zend_update_property_bool(gasync_ce_gstream_multi, Z_OBJ_P(ZEND_THIS), ZEND_STRL("returnAll"), return_all);
	}
}

/* The first slot that GStreamMulti adds to GStream's. */
static zval *gasync_multi_members(zend_object *multi)
{
	zval *members = OBJ_PROP_NUM(multi, gasync_ce_gstream->default_properties_count);

	ZVAL_DEREF(members);
	if (Z_TYPE_P(members) != IS_ARRAY) {
		gasync_throw_unconstructed(multi);
		return NULL;
	}
	return members;
}

ZEND_METHOD(GaragLib_GAsync_GStreamMulti, addGStream)
{
	zval *member;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_OBJECT_OF_CLASS(member, gasync_ce_gstream)
	ZEND_PARSE_PARAMETERS_END();

	zval *members = gasync_multi_members(Z_OBJ_P(ZEND_THIS));
	if (members) {
		SEPARATE_ARRAY(members);
		if (zend_hash_next_index_insert(Z_ARRVAL_P(members), member)) {
			Z_ADDREF_P(member);
		}
	}
}

/* Tells whether there are members and the visitor accepted each. */
static bool gasync_multi_visit(zend_object *multi, gasync_visitor visit, void *context)
{
	zval *members = gasync_multi_members(multi);
	zval snapshot;

	if (!members) {
		return false;
	}
	ZVAL_COPY(&snapshot, members);
	bool accepted = zend_hash_num_elements(Z_ARRVAL(snapshot)) && gasync_iterate(&snapshot, visit, context);
	zval_ptr_dtor(&snapshot);
	return accepted;
}

/* unserialize() can put anything in the list. */
static bool gasync_multi_call(zval *member, const char *method, zval *result)
{
	if (Z_TYPE_P(member) != IS_OBJECT || !instanceof_function(Z_OBJCE_P(member), gasync_ce_gstream)) {
		zend_type_error("Every member of a GStreamMulti must be a GStream");
		return false;
	}
	gasync_call_method(Z_OBJ_P(member), method, result, 0, NULL);
	return !Z_ISUNDEF_P(result);
}

static bool gasync_multi_member_ready(zval *key, zval *member, void *unused)
{
	zval ready;

	return gasync_multi_call(member, "hasresult", &ready) && Z_TYPE(ready) == IS_TRUE;
}

static bool gasync_multi_member_take(zval *key, zval *member, void *results)
{
	zval result;

	return gasync_multi_call(member, "getresult", &result) && zend_hash_next_index_insert(results, &result);
}

/* Whether this call is inside a call of the same method on the same object. A mark on the object would not do:
 * a member may wait, and another task then asks too. */
static bool gasync_call_is_recursive(const zend_execute_data *call)
{
	for (const zend_execute_data *outer = call->prev_execute_data; outer; outer = outer->prev_execute_data) {
		if (outer->func && outer->func->type == ZEND_INTERNAL_FUNCTION
			&& outer->func->internal_function.handler == call->func->internal_function.handler
			&& Z_OBJ(outer->This) == Z_OBJ(call->This)) {
			return true;
		}
	}
	return false;
}

ZEND_METHOD(GaragLib_GAsync_GStreamMulti, hasResult)
{
	ZEND_PARSE_PARAMETERS_NONE();

	/* A multi that contains itself would recurse until the C stack ran out. */
	if (gasync_call_is_recursive(execute_data)) {
		gasync_throw_logic("A GStreamMulti cannot be a member of itself");
		RETURN_THROWS();
	}
	RETURN_BOOL(gasync_multi_visit(Z_OBJ_P(ZEND_THIS), gasync_multi_member_ready, NULL));
}

ZEND_METHOD(GaragLib_GAsync_GStreamMulti, getResult)
{
	zend_object *multi = Z_OBJ_P(ZEND_THIS);
	zval ready, results, return_all;

	ZEND_PARSE_PARAMETERS_NONE();

	gasync_call_method(multi, "hasresult", &ready, 0, NULL);
	if (Z_TYPE(ready) != IS_TRUE) {
		if (!EG(exception)) {
			gasync_throw_logic("Not every member has a result yet");
		}
		RETURN_THROWS();
	}

	array_init(&results);
	gasync_multi_visit(multi, gasync_multi_member_take, Z_ARRVAL(results));
	gasync_property(gasync_ce_gstream_multi, multi, "returnAll", &return_all);
	if (Z_TYPE(return_all) == IS_TRUE) {
		RETURN_COPY_VALUE(&results);
	}

	zval *first = zend_hash_index_find(Z_ARRVAL(results), 0);
	if (first) {
		RETVAL_COPY(first);
	}
	zval_ptr_dtor(&results);
}

static void gasync_gfiber_set_callback(INTERNAL_FUNCTION_PARAMETERS, const char *signature)
{
	gasync_callable callback = {0};
	zval value;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), signature, &callback.fci, &callback.fcc) == FAILURE) {
		RETURN_THROWS();
	}

	zend_object *closure = gasync_closure(&callback);
	ZVAL_NULL(&value);
	if (closure) {
		ZVAL_OBJ(&value, closure);
	}
	zend_update_property(gasync_ce_gfiber, Z_OBJ_P(ZEND_THIS), ZEND_STRL("callback"), &value);
	zval_ptr_dtor(&value);
}

ZEND_METHOD(GaragLib_GAsync_GFiber, __construct)
{
	gasync_gfiber_set_callback(INTERNAL_FUNCTION_PARAM_PASSTHRU, "|f!");
}

ZEND_METHOD(GaragLib_GAsync_GFiber, setCallback)
{
	gasync_gfiber_set_callback(INTERNAL_FUNCTION_PARAM_PASSTHRU, "f!");
}

ZEND_METHOD(GaragLib_GAsync_GFiber, resume)
{
	zval *arguments, callback;
	uint32_t count;
	HashTable *named;

	ZEND_PARSE_PARAMETERS_START(0, -1)
		Z_PARAM_VARIADIC_WITH_NAMED(arguments, count, named)
	ZEND_PARSE_PARAMETERS_END();

	gasync_property(gasync_ce_gfiber, Z_OBJ_P(ZEND_THIS), "callback", &callback);
	if (Z_TYPE(callback) == IS_OBJECT && Z_OBJCE(callback) == zend_ce_closure) {
		gasync_call_named(Z_OBJ(callback), return_value, count, arguments, named);
	} else {
		gasync_throw_logic("The GFiber has no callback");
	}
	zval_ptr_dtor(&callback);
}
