#include "src/task/engine_state.h"

#include "src/task/autoload.h"
#include "src/task/capture.h"

#include "zend_observer.h"

struct gasync_engine_state {
	zend_error_handling_t error_handling;
	zend_class_entry *exception_class;
	zend_object *prev_exception;
	zend_class_entry *linking_class;
	zend_string *filename_override;
	zend_long lineno_override;
	zend_fcall_info compare;
	zend_fcall_info_cache compare_cache;
	unsigned serialize_lock;
	__typeof__(BG(serialize)) serialize;
	__typeof__(BG(unserialize)) unserialize;
	gasync_capture *capture;
	/* The rest is a task's only. */
	zend_stack output_handlers;
	HashTable *delayed_autoloads;
	bool error_handler_lent;
};

#define GASYNC_SWAP(a, b) \
 do { \
  __typeof__(a) held = (a); \
  (a) = (b); \
  (b) = held; \
 } while (0)

static void gasync_engine_exchange(gasync_engine_state *state)
{
	GASYNC_SWAP(state->error_handling, EG(error_handling));
	GASYNC_SWAP(state->exception_class, EG(exception_class));
	GASYNC_SWAP(state->prev_exception, EG(prev_exception));
	GASYNC_SWAP(state->linking_class, CG(current_linking_class));
	GASYNC_SWAP(state->filename_override, EG(filename_override));
	GASYNC_SWAP(state->lineno_override, EG(lineno_override));
	GASYNC_SWAP(state->compare, BG(user_compare_fci));
	GASYNC_SWAP(state->compare_cache, BG(user_compare_fci_cache));
	GASYNC_SWAP(state->serialize_lock, BG(serialize_lock));
	GASYNC_SWAP(state->serialize, BG(serialize));
	GASYNC_SWAP(state->unserialize, BG(unserialize));

	gasync_capture_toggle(GASYNC_G(tasks).capture);
	GASYNC_SWAP(state->capture, GASYNC_G(tasks).capture);
	gasync_capture_toggle(GASYNC_G(tasks).capture);
}

/* Leaves the engine as if no call were in progress. */
static gasync_engine_state *gasync_engine_take(void)
{
	gasync_engine_state *state = ecalloc(1, sizeof(*state));

	state->lineno_override = -1;
	gasync_engine_exchange(state);
	return state;
}

static void gasync_engine_put(gasync_engine_state *state)
{
	gasync_engine_exchange(state);
	efree(state);
}

static void gasync_engine_put_outer(gasync_task *task)
{
	if (task->outer_state) {
		gasync_engine_put(task->outer_state);
		task->outer_state = NULL;
	}
}

/* Moves the top output handler from one stack to the other. */
static php_output_handler *gasync_output_move(zend_stack *from, zend_stack *to)
{
	php_output_handler *handler = *(php_output_handler **) zend_stack_top(from);

	zend_stack_del_top(from);
	handler->level = zend_stack_push(to, &handler) - 1;
	return handler;
}

/* A task's buffers lie on top of those of the code that runs it, which catch its output as usual. */
static void gasync_output_take(const gasync_task *task, zend_stack *own)
{
	zend_stack_init(own, sizeof(php_output_handler *));
	while (OG(handlers).top > task->output_base) {
		gasync_output_move(&OG(handlers), own);
		OG(active) = OG(handlers).top ? *(php_output_handler **) zend_stack_top(&OG(handlers)) : NULL;
	}
}

static void gasync_output_put(zend_stack *own)
{
	while (own->top) {
		OG(active) = gasync_output_move(own, &OG(handlers));
	}
	zend_stack_destroy(own);
}

/* The classes that linking has yet to load. Left in the list, another task would take them and not be waited for.
 * The table itself stays, as the engine is iterating over it. */
static HashTable *gasync_delayed_autoloads_take(void)
{
	if (!CG(delayed_autoloads) || !zend_hash_num_elements(CG(delayed_autoloads))) {
		return NULL;
	}

	HashTable *names = zend_array_dup(CG(delayed_autoloads));
	zend_hash_clean(CG(delayed_autoloads));
	return names;
}

static void gasync_delayed_autoloads_put(HashTable *names)
{
	if (names) {
		zend_hash_copy(CG(delayed_autoloads), names, NULL);
		zend_array_destroy(names);
	}
}

/* The engine unsets the error handler while it runs. Note it beforehand, so that other tasks can still have it. */
static void gasync_error_handler_note(int type, zend_string *file, uint32_t line, zend_string *message)
{
	if (Z_ISUNDEF(EG(user_error_handler)) || (type & E_FATAL_ERRORS) || GASYNC_G(tasks).capture) {
		return;
	}

	gasync_task *task = gasync_task_enclosing();
	if (task) {
		gasync_clear_zval(&task->error_handler);
		ZVAL_COPY(&task->error_handler, &EG(user_error_handler));
		task->error_frame = EG(current_execute_data);
	}
}

static bool gasync_error_handler_running(const gasync_task *task)
{
	if (Z_ISUNDEF(task->error_handler) || !Z_ISUNDEF(EG(user_error_handler))) {
		return false;
	}
	for (const zend_execute_data *frame = EG(current_execute_data); frame; frame = frame->prev_execute_data) {
		if (frame->prev_execute_data == task->error_frame) {
			return ZEND_CALL_INFO(frame) & ZEND_CALL_TOP;
		}
	}
	return false;
}

static bool gasync_error_handler_lend(gasync_task *task)
{
	zval *handler = &task->error_handler;

	if (gasync_error_handler_running(task)) {
		ZVAL_COPY(&EG(user_error_handler), handler);
		return true;
	}
	/* The last reference is kept until the task ends, since its destructor cannot run here. */
	if (!Z_REFCOUNTED_P(handler) || Z_REFCOUNT_P(handler) > 1) {
		Z_TRY_DELREF_P(handler);
		ZVAL_UNDEF(handler);
	}
	return false;
}

static void gasync_error_handler_reclaim(const gasync_task *task)
{
	zval *handler = &EG(user_error_handler);

	/* A handler that another task has set meanwhile stays. */
	if (Z_TYPE_P(handler) == Z_TYPE(task->error_handler) && Z_PTR_P(handler) == Z_PTR(task->error_handler)) {
		Z_TRY_DELREF_P(handler);
		ZVAL_UNDEF(handler);
	}
}

gasync_engine_state *gasync_engine_leave_slow(gasync_task *task)
{
	bool lent = gasync_error_handler_lend(task);
	gasync_engine_state *state = gasync_engine_take();

	state->error_handler_lent = lent;
	gasync_output_take(task, &state->output_handlers);
	state->delayed_autoloads = gasync_delayed_autoloads_take();
	gasync_autoload_hide(task, true);
	gasync_engine_put_outer(task);
	return state;
}

void gasync_engine_enter_slow(gasync_task *task, gasync_engine_state *state)
{
	if (gasync_engine_unusual()) {
		task->outer_state = gasync_engine_take();
	}
	if (state) {
		bool lent = state->error_handler_lent;

		gasync_autoload_hide(task, false);
		gasync_delayed_autoloads_put(state->delayed_autoloads);
		gasync_output_put(&state->output_handlers);
		gasync_engine_put(state);
		if (lent) {
			gasync_error_handler_reclaim(task);
		}
	}
}

void gasync_engine_finish_slow(gasync_task *task)
{
	/* A pending exception would keep the buffers' handlers from being called. */
	zend_object *exception = EG(exception) ? gasync_exception_take() : NULL;

	while (OG(handlers).top > task->output_base && (OG(active)->flags & PHP_OUTPUT_HANDLER_REMOVABLE)
		&& php_output_end() == SUCCESS) {
	}
	gasync_clear_zval(&task->error_handler);
	gasync_engine_put_outer(task);
	gasync_exception_resume(exception);
}

void gasync_engine_state_minit(void)
{
	zend_observer_error_register(gasync_error_handler_note);
}
