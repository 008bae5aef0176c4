/* The Task class, and the making of tasks. */

#include "src/task/autoload.h"
#include "src/task/capture.h"
#include "src/task/engine_state.h"
#include "src/task/lifecycle.h"
#include "src/task/local.h"
#include "src/task/scheduler.h"
#include "src/task/worker.h"

#include "stubs/task_arginfo.h"

zend_class_entry *gasync_ce_task;
static zend_object_handlers gasync_task_handlers;

static zend_always_inline gasync_task *gasync_task_from_obj(zend_object *object)
{
	return GASYNC_CONTAINER(object, gasync_task, future.std);
}

static void gasync_task_cancel(gasync_future *future)
{
	gasync_task *task = GASYNC_CONTAINER(future, gasync_task, future);

	gasync_scope_cancel(&task->root);
	/* It stays queued, because releasing its job here could run a destructor. */
	if (!task->fiber && gasync_linked(&task->live)) {
		gasync_future_settle(future, GASYNC_FUTURE_CANCELLED, NULL);
	}
}

/* The scheduler holds every unfinished task, so this is the end of the script. */
static void gasync_task_destruct(gasync_future *future)
{
	gasync_tasks_teardown();
}

static zend_object *gasync_task_create(zend_class_entry *ce)
{
	gasync_task *task = gasync_object_new(sizeof(*task), ce, &gasync_task_handlers);
	static const gasync_future_ops ops = {.cancel = gasync_task_cancel, .destruct = gasync_task_destruct};

	gasync_future_init(&task->future, &ops);
	gasync_wait_init(&task->wait, &gasync_task_job_ops);
	/* One that "new" made, only to be refused its constructor, is never pending. */
	task->future.state = GASYNC_FUTURE_CANCELLED;
	return &task->future.std;
}

void gasync_task_release_job(gasync_task *task)
{
	zval *argv = task->argv;
	HashTable *named = task->named;
	zend_array *locals = task->locals;

	task->argv = NULL;
	task->named = task->locals = NULL;
	if (argv) {
		for (uint32_t i = 0; i < task->argc; i++) {
			zval_ptr_dtor(&argv[i]);
		}
		efree(argv);
	}
	if (named) {
		zend_array_release(named);
	}
	if (locals) {
		zend_array_release(locals);
	}
	gasync_replace_object(&task->job, NULL);
}

static void gasync_task_free(zend_object *object)
{
	gasync_task *task = gasync_task_from_obj(object);

	gasync_task_release_job(task);
	if (task->file) {
		zend_string_release(task->file);
	}
	i_zval_ptr_dtor(&task->error_handler);
	i_zval_ptr_dtor(&task->wait.value);
	i_zval_ptr_dtor(&task->future.result);
	zend_object_std_dtor(object);
}

static HashTable *gasync_task_get_gc(zend_object *object, zval **table, int *count)
{
	*table = &gasync_task_from_obj(object)->future.result;
	*count = 1;
	return NULL;
}

/* Running out of memory is fatal, so stop a flood of tasks while an Error can still be thrown. */
static zend_never_inline bool gasync_task_fits(void)
{
	const gasync_tasks_state *tasks = &GASYNC_G(tasks);
	/* Each queued task still needs a Fiber, and the object store and the timer heap grow by doubling. */
	size_t reserve = 2 * ZEND_MM_CHUNK_SIZE + (size_t) tasks->unstarted * 512 + (size_t) tasks->count * 128;

	if (PG(memory_limit) > 0 && zend_memory_usage(false) + reserve > (size_t) PG(memory_limit)) {
		zend_throw_error(NULL,
			"Cannot start another task beside %u: memory_limit (" ZEND_LONG_FMT " bytes) is too close", tasks->count,
			PG(memory_limit));
		return false;
	}
	return true;
}

static zend_always_inline void gasync_task_note_origin(gasync_task *task)
{
	zend_execute_data *frame = gasync_user_frame(EG(current_execute_data));

	if (frame) {
		task->file = zend_string_copy(frame->func->op_array.filename);
		task->line = frame->opline->lineno;
	}
}

gasync_task *gasync_task_spawn(zend_object *job, uint32_t argc, zval *argv, HashTable *named)
{
	gasync_tasks_state *tasks = &GASYNC_G(tasks);

	if (UNEXPECTED(!job)) {
		return NULL;
	}
	if (!gasync_loop_usable() || (UNEXPECTED(tasks->count % 256 == 255) && !gasync_task_fits())) {
		OBJ_RELEASE(job);
		return NULL;
	}

	gasync_task *task = gasync_task_from_obj(gasync_task_create(gasync_ce_task));
	task->job = job;
	if (argc) {
		task->argv = safe_emalloc(argc, sizeof(zval), 0);
		task->argc = argc;
		for (uint32_t i = 0; i < argc; i++) {
			ZVAL_COPY(&task->argv[i], &argv[i]);
		}
	}
	task->named = named ? zend_array_dup(named) : NULL;
	task->locals = tasks->local_ids ? gasync_locals_share() : NULL;
	task->root.task = task;
	task->scope = &task->root;
	task->future.state = GASYNC_FUTURE_PENDING;
	gasync_task_note_origin(task);

	gasync_list_append(&tasks->live, &task->live);
	gasync_gc_pin(&task->future.std);
	tasks->count++;
	tasks->unstarted++;
	GASYNC_G(loop).holds++;
	gasync_job_queue(&task->wait.job);
	return task;
}

void gasync_task_retire(gasync_task *task)
{
	gasync_unlink(&task->live);
	gasync_gc_unpin(&task->future.std);
	GASYNC_G(tasks).count--;
	GASYNC_G(loop).holds--;
}

void gasync_task_dispose(gasync_task *task)
{
	gasync_unlink(&task->wait.job.link);
	GASYNC_G(tasks).unstarted--;
	gasync_task_retire(task);
	if (task->future.state == GASYNC_FUTURE_PENDING) {
		gasync_future_settle(&task->future, GASYNC_FUTURE_CANCELLED, NULL);
	}
	gasync_task_release_job(task);
	OBJ_RELEASE(&task->future.std);
}

static bool gasync_job_is_cancelled_task(gasync_link *link)
{
	gasync_job *job = GASYNC_CONTAINER(link, gasync_job, link);

	return job->ops == &gasync_task_job_ops && gasync_task_from_job(job)->future.state != GASYNC_FUTURE_PENDING;
}

void gasync_tasks_sweep(void)
{
	gasync_link *pass = &GASYNC_G(loop).pass, *queues[] = {pass, &GASYNC_G(loop).ready};

	/* They go to the front first, because disposing of one runs destructors, which may change the queues. */
	for (int i = 0; i < 2 && GASYNC_G(tasks).unstarted; i++) {
		for (gasync_link *link = queues[i]->next, *next; link != queues[i]; link = next) {
			next = link->next;
			if (gasync_job_is_cancelled_task(link)) {
				gasync_unlink(link);
				gasync_list_prepend(pass, link);
			}
		}
	}
	while (!gasync_list_empty(pass) && gasync_job_is_cancelled_task(pass->next)) {
		gasync_task_dispose(GASYNC_CONTAINER(pass->next, gasync_task, wait.job.link));
	}
}

gasync_task *gasync_task_enclosing(void)
{
	for (zend_fiber *fiber = EG(active_fiber); fiber;) {
		if (fiber->std.handlers == &gasync_fiber_handlers) {
			return ((gasync_fiber *) fiber)->task;
		}
		fiber = gasync_fiber_resumer(fiber);
	}
	return NULL;
}

void gasync_fiber_mask(int change)
{
	HashTable *masks = &GASYNC_G(tasks).fiber_masks;
	zend_ulong handle = EG(active_fiber)->std.handle;
	zval *count = zend_hash_index_lookup(masks, handle);
	zend_long changed = (Z_TYPE_P(count) == IS_LONG ? Z_LVAL_P(count) : 0) + change;

	if (changed > 0) {
		ZVAL_LONG(count, changed);
	} else {
		zend_hash_index_del(masks, handle);
	}
}

void gasync_task_minit(void)
{
	gasync_ce_task = register_class_GaragLib_GAsync_Task();
	gasync_ce_task->create_object = gasync_task_create;
	gasync_handlers_init(&gasync_task_handlers, offsetof(gasync_task, future.std), gasync_task_free);
	gasync_task_handlers.dtor_obj = gasync_future_destruct;
	gasync_task_handlers.get_gc = gasync_task_get_gc;

	gasync_errors_minit();
	gasync_scheduler_minit();
	gasync_lifecycle_minit();
	gasync_engine_state_minit();
	gasync_autoload_minit();
	gasync_local_minit();
}

void gasync_task_mshutdown(void)
{
	gasync_scheduler_mshutdown();
	gasync_autoload_mshutdown();
}

void gasync_task_rinit(void)
{
	gasync_tasks_state *tasks = &GASYNC_G(tasks);

	gasync_list_init(&tasks->live);
	zend_hash_init(&tasks->autoloads, 0, NULL, NULL, false);
	zend_hash_init(&tasks->fiber_locals, 0, NULL, NULL, false);
	zend_hash_init(&tasks->fiber_masks, 0, NULL, NULL, false);
	gasync_workers_rinit();
}

gasync_task *gasync_task_spawn_method(INTERNAL_FUNCTION_PARAMETERS)
{
	gasync_callable job;
	zval *argv;
	uint32_t argc;
	HashTable *named;

	ZEND_PARSE_PARAMETERS_START(1, -1)
		GASYNC_PARAM_CLOSURE_OR_CALLABLE(job)
		Z_PARAM_VARIADIC_WITH_NAMED(argv, argc, named)
	ZEND_PARSE_PARAMETERS_END_EX(return NULL);

	gasync_task *task = gasync_task_spawn(gasync_closure(&job), argc, argv, named);
	if (task) {
		RETVAL_OBJ_COPY(&task->future.std);
	}
	return task;
}

ZEND_METHOD(GaragLib_GAsync_GAsync, spawn)
{
	gasync_task *task = gasync_task_spawn_method(INTERNAL_FUNCTION_PARAM_PASSTHRU);

	if (task) {
		task->announce = true;
	}
}

ZEND_METHOD(GaragLib_GAsync_GAsync, async)
{
	gasync_callable callback;
	bool as_task = true;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		GASYNC_PARAM_CALLABLE(callback)
		Z_PARAM_OPTIONAL
		Z_PARAM_BOOL(as_task)
	ZEND_PARSE_PARAMETERS_END();

	zend_object *closure = gasync_loop_usable() ? gasync_closure(&callback) : NULL;
	if (as_task) {
		gasync_task_spawn(closure, 0, NULL, NULL);
	} else if (closure) {
		gasync_defer(closure);
	}
}

/* Also the constructor of every other class that only gasync makes. */
ZEND_METHOD(GaragLib_GAsync_Task, __construct)
{
	zend_throw_error(NULL, "Cannot directly construct %s", ZSTR_VAL(Z_OBJCE_P(ZEND_THIS)->name));
}

ZEND_METHOD(GaragLib_GAsync_Task, await)
{
	gasync_task *task = gasync_task_from_obj(Z_OBJ_P(ZEND_THIS));

	ZEND_PARSE_PARAMETERS_NONE();

	if (task == gasync_task_enclosing()) {
		gasync_throw_logic("A task cannot await itself");
		RETURN_THROWS();
	}
	gasync_future_await(&task->future, return_value);
}

ZEND_METHOD(GaragLib_GAsync_Task, cancel)
{
	gasync_task *task = gasync_task_from_obj(Z_OBJ_P(ZEND_THIS));

	ZEND_PARSE_PARAMETERS_NONE();

	if (task->future.state == GASYNC_FUTURE_PENDING) {
		gasync_future_cancel(&task->future);
		if (task->future.state == GASYNC_FUTURE_CANCELLED) {
			gasync_task_dispose(task);
		}
	}
}

ZEND_METHOD(GaragLib_GAsync_Task, isDone)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_drop_interrupted_work();
	RETURN_BOOL(gasync_task_from_obj(Z_OBJ_P(ZEND_THIS))->future.state != GASYNC_FUTURE_PENDING);
}
