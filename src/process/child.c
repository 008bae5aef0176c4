#include "src/process/child.h"

#include "src/net/manager.h"

#include "SAPI.h"
#include "ext/random/php_random.h"
#include "ext/standard/basic_functions.h"

#include <signal.h>
#include <sys/prctl.h>

/* gasync_forks in the worker. It belongs to the process, as that does. */
static unsigned gasync_child_forks;

typedef struct gasync_inheritance {
	zend_object **objects; /* A copy of the object store's buckets. */
	uint32_t object_count;
	zend_long first_own_resource;
} gasync_inheritance;

/* Backtraces end in these, not in the parent's calls: a call of {worker} from the line that forked. Xdebug needs a
 * script at the bottom, and PHP's warnings crash in a function that has no name. */
typedef struct gasync_base_frames {
	zend_op line;
	zend_function script, function;
	zend_execute_data top, call;
} gasync_base_frames;

static void gasync_base_frames_init(gasync_base_frames *frames)
{
	zend_string *file = zend_get_executed_filename_ex();

	memset(frames, 0, sizeof(*frames));
	frames->line.lineno = zend_get_executed_lineno();
	frames->script.type = ZEND_USER_FUNCTION;
	frames->script.op_array.filename = file ? zend_string_copy(file) : ZSTR_EMPTY_ALLOC();
	frames->top.opline = frames->script.op_array.opcodes = &frames->line;
	frames->top.func = &frames->script;
	frames->function.type = ZEND_INTERNAL_FUNCTION;
	frames->function.common.function_name = zend_string_init(ZEND_STRL("{worker}"), false);
	frames->call.func = &frames->function;
	frames->call.prev_execute_data = &frames->top;
}

bool gasync_child_is_copy(void)
{
	return gasync_child_forks != gasync_forks;
}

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

static void gasync_child_log(const char *message, int level)
{
	fprintf(stderr, "%s\n", message);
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
		sapi_module.log_message = gasync_child_log;
	}
}

static zend_function *gasync_function(const char *name)
{
	return zend_hash_str_find_ptr(CG(function_table), name, strlen(name));
}

/* pcntl_signal_get_handler() refuses real-time signals on some versions, so ask the kernel about those. */
static bool gasync_signal_has_handler(zend_function *get, zval *number)
{
	struct sigaction current;
	zval handler;

	if (Z_LVAL_P(number) >= 32) {
		return Z_LVAL_P(number) >= SIGRTMIN && sigaction((int) Z_LVAL_P(number), NULL, &current) == 0
			&& current.sa_handler != SIG_DFL && current.sa_handler != SIG_IGN;
	}
	zend_call_known_function(get, NULL, NULL, &handler, 1, number, NULL);
	bool handled = Z_TYPE(handler) > IS_LONG;
	zval_ptr_dtor(&handler);
	return handled;
}

/* The parent's handlers would act on the parent's state. One for SIGTERM would defeat kill(), and so would the
 * parent's mask, which blocks everything while a handler runs. */
static void gasync_child_own_signals(void)
{
	zend_function *get = gasync_function("pcntl_signal_get_handler"), *set = gasync_function("pcntl_signal");
	zend_function *dispatch = gasync_function("pcntl_signal_dispatch");
	zval arguments[2];
	sigset_t none;

	ZVAL_LONG(&arguments[1], (zend_long) SIG_DFL);
	for (int number = 1; get && set && number <= SIGRTMAX; number++) {
		ZVAL_LONG(&arguments[0], number);
		if (gasync_signal_has_handler(get, &arguments[0])) {
			zend_call_known_function(set, NULL, NULL, NULL, 2, arguments, NULL);
		}
	}
	/* With no handler left, this drops the signals that were queued for the parent. */
	if (get && set && dispatch) {
		zend_call_known_function(dispatch, NULL, NULL, NULL, 0, NULL, NULL);
	}
	sigemptyset(&none);
	pthread_sigmask(SIG_SETMASK, &none, NULL);
}

/* The worker starts as top-level code does, wherever the parent was. */
static void gasync_child_own_engine(void)
{
	BG(user_shutdown_function_names) = NULL;
	ZVAL_UNDEF(&EG(user_exception_handler));
	EG(exit_status) = 0;
	EG(flags) &= ~(EG_FLAGS_IN_SHUTDOWN | EG_FLAGS_OBJECT_STORE_NO_REUSE);
	CG(unclean_shutdown) = GASYNC_G(loop).recovered = GASYNC_G(tasks).teardown = false;
	/* Suspending the Fiber that forked would go on with the parent's code. */
	EG(active_fiber) = NULL;
	while (zend_fiber_switch_blocked()) {
		zend_fiber_switch_unblock();
	}
	/* Otherwise every worker would draw the same numbers. */
	RANDOM_G(mt19937_seeded) = RANDOM_G(combined_lcg_seeded) = false;
}

static void gasync_child_begin(HashTable *kept)
{
	/* An interrupt would run the parent's signal handlers. */
	zend_atomic_bool_store_ex(&EG(vm_interrupt), false);
	gasync_child_own_output();
	gasync_loop_reset(GASYNC_RESET_DROP);
	gasync_child_own_engine();
	gasync_managers_close_inherited(kept);
	gasync_child_own_signals();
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

/* A copy's queues hold what the worker itself is going to send. */
static void gasync_child_flush(void)
{
	if (!gasync_child_is_copy()) {
		gasync_managers_flush();
		gasync_child_catch();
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
	zend_hash_graceful_reverse_destroy(&EG(persistent_list));
}

/* A fatal error ends only the step that it occurs in. */
#define GASYNC_STEP(statement) \
 zend_try \
 { \
  statement; \
 } \
 zend_end_try()

ZEND_NORETURN void gasync_child_run(pid_t parent, gasync_child_main main, void *context, HashTable *kept)
{
	gasync_base_frames frames;
	gasync_inheritance inheritance;

	/* The parent may have died before the request took effect. */
	if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent) {
		_exit(1);
	}

	gasync_child_forks = gasync_forks;
	gasync_child_pin_inheritance(&inheritance);
	gasync_base_frames_init(&frames);
	EG(current_execute_data) = &frames.call;
	GASYNC_STEP(gasync_child_begin(kept); main(context); gasync_child_catch());

	/* The steps of PHP's own shutdown, for what the child made itself. Other extensions' state is the parent's. */
	EG(current_execute_data) = &frames.call;
	GASYNC_STEP(gasync_child_flush());
	EG(current_execute_data) = NULL;
	EG(flags) |= EG_FLAGS_IN_SHUTDOWN;
	php_call_shutdown_functions();
	GASYNC_STEP(zend_objects_store_call_destructors(&EG(objects_store)));
	EG(current_execute_data) = &frames.call;
	GASYNC_STEP(gasync_child_flush());
	EG(current_execute_data) = NULL;
	GASYNC_STEP(php_output_end_all());
	gasync_loop_rshutdown();
	GASYNC_STEP(gasync_child_free(&inheritance));
	_exit(EG(exit_status));
}
