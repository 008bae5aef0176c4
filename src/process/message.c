#include "src/process/message.h"

#include "src/process/child.h"

#include "ext/standard/basic_functions.h"
#include "ext/standard/php_var.h"
#include "zend_smart_str.h"

/* unserialize() refuses anything deeper by default. */
#define GASYNC_MAX_DEPTH 4096

/* serialize() turns a resource into 0 without a word. Each array or object is looked at once. */
static bool gasync_holds_resource(zval *value, HashTable *seen, int depth)
{
	ZVAL_DEINDIRECT(value);
	bool shared = Z_ISREF_P(value) || (Z_REFCOUNTED_P(value) && Z_REFCOUNT_P(value) > 1);
	ZVAL_DEREF(value);
	if (Z_TYPE_P(value) == IS_RESOURCE) {
		return true;
	}

	/* A class that serializes itself knows what to leave out. */
	const zend_class_entry *ce = Z_TYPE_P(value) == IS_OBJECT ? Z_OBJCE_P(value) : NULL;
	bool plain =
		ce && !ce->__serialize && !ce->serialize && !zend_hash_exists(&ce->function_table, ZSTR_KNOWN(ZEND_STR_SLEEP));
	if ((Z_TYPE_P(value) != IS_ARRAY && !plain) || !Z_REFCOUNTED_P(value) || depth > GASYNC_MAX_DEPTH
		|| (shared && !zend_hash_index_add_empty_element(seen, (uintptr_t) Z_COUNTED_P(value) >> 3))) {
		return false;
	}

	zval *element;
	ZEND_HASH_FOREACH_VAL (plain ? Z_OBJPROP_P(value) : Z_ARRVAL_P(value), element) {
		if (Z_TYPE_P(element) > IS_STRING && gasync_holds_resource(element, seen, depth + 1)) {
			return true;
		}
	}
	ZEND_HASH_FOREACH_END();
	return false;
}

/* Appends to the buffer, and gives false after throwing. The lock keeps the message apart from a serialize() that is
 * in progress, whose back-references would mean nothing to the other process. */
static bool gasync_serialize(smart_str *buffer, zval *value)
{
	php_serialize_data_t state;

	BG(serialize_lock)++;
	PHP_VAR_SERIALIZE_INIT(state);
	php_var_serialize(buffer, value, &state);
	PHP_VAR_SERIALIZE_DESTROY(state);
	BG(serialize_lock)--;
	return !EG(exception);
}

static bool gasync_unserialize(const char *bytes, size_t length, zval *value)
{
	ZVAL_NULL(value);
	BG(serialize_lock)++;
	php_unserialize_with_options(value, bytes, length, NULL, "ProcessPool");
	BG(serialize_lock)--;
	return !EG(exception) && (Z_TYPE_P(value) != IS_FALSE || bytes[0] == 'b');
}

static zend_string *gasync_message_new(zval *value, bool failed)
{
	gasync_message_header header = {.failed = failed};
	smart_str buffer = {0};

	smart_str_appendl(&buffer, (const char *) &header, sizeof(header));
	if (!gasync_serialize(&buffer, value)) {
		smart_str_free(&buffer);
		return NULL;
	}
	header.length = ZSTR_LEN(buffer.s);
	memcpy(ZSTR_VAL(buffer.s), &header, sizeof(header));
	smart_str_0(&buffer);
	return buffer.s;
}

zend_string *gasync_message_encode(zval *value)
{
	HashTable seen;

	zend_hash_init(&seen, 0, NULL, NULL, false);
	bool refused = gasync_holds_resource(value, &seen, 0);
	zend_hash_destroy(&seen);
	if (refused) {
		zend_throw_exception(spl_ce_InvalidArgumentException, "A resource cannot be passed between processes", 0);
		return NULL;
	}
	return gasync_message_new(value, false);
}

zend_string *gasync_message_encode_failure(zend_object *exception)
{
	smart_str serialized = {0};
	zval object, failure, unused;

	array_init(&failure);
	add_next_index_str(&failure, gasync_exception_summary(exception, SIZE_MAX));
	ZVAL_OBJ(&object, exception);
	if (gasync_serialize(&serialized, &object)) {
		add_next_index_str(&failure, smart_str_extract(&serialized));

		/* unserialize() drops a code that is no integer, as PDOException's is. */
		zval *code = zend_read_property_ex(exception->ce, exception, ZSTR_KNOWN(ZEND_STR_CODE), true, &unused);
		if (Z_TYPE_P(code) == IS_STRING) {
			add_next_index_str(&failure, zend_string_copy(Z_STR_P(code)));
		}
	} else {
		smart_str_free(&serialized);
		zend_clear_exception();
	}

	zend_string *message = gasync_message_new(&failure, true);
	zval_ptr_dtor(&failure);
	return message;
}

bool gasync_message_complete(const zend_string *bytes)
{
	return bytes && ZSTR_LEN(bytes) >= sizeof(gasync_message_header)
		&& ZSTR_LEN(bytes) >= ((const gasync_message_header *) ZSTR_VAL(bytes))->length;
}

/* The exception itself where it survives the journey, and otherwise a RuntimeException that quotes it. */
static void gasync_message_throw(HashTable *failure)
{
	const zval *summary = zend_hash_index_find(failure, 0), *serialized = zend_hash_index_find(failure, 1);
	zval exception, *code = zend_hash_index_find(failure, 2);

	ZVAL_UNDEF(&exception);
	if (serialized && gasync_unserialize(Z_STRVAL_P(serialized), Z_STRLEN_P(serialized), &exception)
		&& Z_TYPE(exception) == IS_OBJECT && instanceof_function(Z_OBJCE(exception), zend_ce_throwable)) {
		if (code) {
			zend_update_property_ex(Z_OBJCE(exception), Z_OBJ(exception), ZSTR_KNOWN(ZEND_STR_CODE), code);
		}
		zend_throw_exception_internal(Z_OBJ(exception));
		return;
	}
	zval_ptr_dtor(&exception);
	gasync_throw_runtime("%s", Z_STRVAL_P(summary));
}

void gasync_message_decode(const zend_string *message, zval *value)
{
	zval decoded;

	if (!gasync_unserialize(ZSTR_VAL(message) + sizeof(gasync_message_header),
			ZSTR_LEN(message) - sizeof(gasync_message_header), &decoded)) {
		if (!EG(exception)) {
			gasync_throw_runtime("Cannot unserialize a value from another process");
		}
	} else if (gasync_message_failed(message)) {
		gasync_message_throw(Z_ARRVAL(decoded));
	} else {
		ZVAL_COPY(value, &decoded);
	}
	zval_ptr_dtor(&decoded);
}
