#include "src/process/child.h"

#include "src/net/manager.h"

#include "SAPI.h"
#include "ext/standard/basic_functions.h"

#include <sys/prctl.h>

typedef struct gasync_inheritance {
	zend_object **objects; /* A copy of the object store's buckets. */
	uint32_t object_count;
	zend_long first_own_resource;
} gasync_inheritance;

zend_string *gasync_exception_summary(zend_object *exception, size_t max_length)
{
	zval unused;
	zval *message = zend_read_property_ex(
		zend_get_exception_base(exception), exception, ZSTR_KNOWN(ZEND_STR_MESSAGE), true, &unused);

	ZVAL_DEREF(message);
	zend_string *text = Z_TYPE_P(message) == IS_STRING ? Z_STR_P(message) : ZSTR_EMPTY_ALLOC();
	const char *name = ZSTR_VAL(exception->ce->name);
	return zend_string_concat3(name, strlen(name), ZEND_STRL(": "), ZSTR_VAL(text), MIN(ZSTR_LEN(text), max_length));
}

/* One more reference on each object and resource: none is ever destructed, freed or closed here. Freeing a PDO, for
 * one, would end the parent's database session. */
static void gasync_child_pin_inheritance(gasync_inheritance *inheritance)
{
	const zend_objects_store *store = &EG(objects_store);
	zend_resource *resource;

	inheritance->object_count = store->top;
	inheritance->objects = pemalloc(store->top * sizeof(void *), true);
	memcpy(inheritance->objects, store->object_buckets, store->top * sizeof(void *));
	for (uint32_t i = 1; i < store->top; i++) {
		if (IS_OBJ_VALID(store->object_buckets[i])) {
			GC_ADDREF(store->object_buckets[i]);
			GC_ADD_FLAGS(store->object_buckets[i], IS_OBJ_DESTRUCTOR_CALLED);
		}
	}

	inheritance->first_own_resource = zend_hash_next_free_element(&EG(regular_list));
	ZEND_HASH_FOREACH_PTR (&EG(regular_list), resource) {
		GC_ADDREF(resource);
	}
	ZEND_HASH_FOREACH_END();

	/* Otherwise a "new" persistent connection would be the parent's. */
	zend_hash_init(&EG(persistent_list), 0, NULL, EG(persistent_list).pDestructor, true);
}

static size_t gasync_child_write(const char *text, size_t length)
{
	size_t written = fwrite(text, 1, length, stdout);

	fflush(stdout);
	return written;
}

static void gasync_child_own_output(void)
{
	zend_stack_init(&OG(handlers), sizeof(php_output_handler *));
	OG(active) = OG(running) = NULL;
	SG(headers_sent) = true;

	/* A web server's connection to its client is the parent's too. */
	if (strcmp(sapi_module.name, "cli") != 0) {
		sapi_module.ub_write = gasync_child_write;
		sapi_module.flush = NULL;
		sapi_module.log_message = NULL;
	}
}

/* The parent's handlers would act on the parent's state, and one for SIGTERM would defeat kill(). */
static void gasync_child_own_signals(const sigset_t *mask)
{
	zend_function *get = zend_hash_str_find_ptr(CG(function_table), ZEND_STRL("pcntl_signal_get_handler"));
	zend_function *set = zend_hash_str_find_ptr(CG(function_table), ZEND_STRL("pcntl_signal"));
	zval arguments[2], handler;

	ZVAL_LONG(&arguments[1], (zend_long) SIG_DFL);
	for (int number = 1; get && set && number < 32; number++) {
		ZVAL_LONG(&arguments[0], number);
		zend_call_known_function(get, NULL, NULL, &handler, 1, arguments, NULL);
		if (Z_TYPE(handler) > IS_LONG) {
			zend_call_known_function(set, NULL, NULL, NULL, 2, arguments, NULL);
		}
		zval_ptr_dtor(&handler);
	}
	pthread_sigmask(SIG_SETMASK, mask, NULL);
}

static void gasync_child_begin(const sigset_t *mask, HashTable *kept)
{
	BG(user_shutdown_function_names) = NULL;
	EG(exit_status) = 0;
	EG(flags) &= ~EG_FLAGS_IN_SHUTDOWN;
	/* Signals that were queued for the parent's handlers are not for us. */
	zend_atomic_bool_store_ex(&EG(vm_interrupt), false);
	while (zend_fiber_switch_blocked()) {
		zend_fiber_switch_unblock();
	}
	gasync_child_own_output();
	gasync_loop_reset(GASYNC_RESET_DROP);
	gasync_managers_close_inherited(kept);
	gasync_child_own_signals(mask);
}

static void gasync_child_catch(void)
{
	zend_object *exception = gasync_exception_take();

	if (exception && !gasync_is_exit(exception)) {
		zend_string *summary = gasync_exception_summary(exception, SIZE_MAX);

		gasync_log("Worker %d failed: %s", (int) getpid(), ZSTR_VAL(summary));
		EG(exit_status) = 1;
	}
}

static void gasync_child_free(const gasync_inheritance *inheritance)
{
	EG(flags) |= EG_FLAGS_IN_RESOURCE_SHUTDOWN;
	for (zend_long id = zend_hash_next_free_element(&EG(regular_list)); id-- > inheritance->first_own_resource;) {
		zend_resource *resource = zend_hash_index_find_ptr(&EG(regular_list), id);

		if (resource && GC_REFCOUNT(resource)) {
			zend_list_close(resource);
		}
	}

	EG(active) = false;
	for (uint32_t i = 1; i < inheritance->object_count; i++) {
		if (IS_OBJ_VALID(inheritance->objects[i])) {
			GC_ADD_FLAGS(inheritance->objects[i], IS_OBJ_FREE_CALLED);
		}
	}
	zend_objects_store_mark_destructed(&EG(objects_store));
	zend_objects_store_free_object_storage(&EG(objects_store), true);
}

/* A fatal error ends only the step that it occurs in. */
#define GASYNC_STEP(statement) \
 zend_try \
 { \
  statement; \
 } \
 zend_end_try()

ZEND_NORETURN void gasync_child_run(
	pid_t parent, const sigset_t *mask, gasync_child_main main, void *context, HashTable *kept)
{
	static zend_function no_function = {ZEND_INTERNAL_FUNCTION};
	/* Backtraces end here, not in the parent's calls. */
	zend_execute_data bottom = {.func = &no_function};
	gasync_inheritance inheritance;

	/* The parent may have died before the request took effect. */
	if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent) {
		_exit(1);
	}

	gasync_child_pin_inheritance(&inheritance);
	EG(current_execute_data) = &bottom;
	GASYNC_STEP(gasync_child_begin(mask, kept); main(context); gasync_child_catch());

	/* The steps of PHP's own shutdown, for what the child made itself. Other extensions' state is the parent's. */
	EG(current_execute_data) = &bottom;
	GASYNC_STEP(gasync_managers_flush(); gasync_child_catch());
	EG(current_execute_data) = NULL;
	EG(flags) |= EG_FLAGS_IN_SHUTDOWN;
	php_call_shutdown_functions();
	GASYNC_STEP(zend_objects_store_call_destructors(&EG(objects_store)));
	EG(current_execute_data) = &bottom;
	GASYNC_STEP(gasync_managers_flush(); gasync_child_catch());
	EG(current_execute_data) = NULL;
	GASYNC_STEP(php_output_end_all());
	gasync_loop_rshutdown();
	GASYNC_STEP(gasync_child_free(&inheritance));
	_exit(EG(exit_status));
}
