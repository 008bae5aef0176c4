/* A GForkManager's children and events. */

#include "src/process/fork_manager.h"

#include "src/net/socket.h"
#include "src/process/child.h"

#include <sys/mman.h>
#include <sys/wait.h>

static bool gasync_fork_manager_has_room(const gasync_fork_manager *manager)
{
	return manager->started && manager->forks == gasync_forks && zend_hash_num_elements(manager->queue)
		&& zend_hash_num_elements(&manager->unreaped) < manager->limit;
}

void gasync_fork_manager_set_idle(gasync_fork_manager *manager)
{
	bool wanted = zend_hash_str_exists(&manager->handlers, ZEND_STRL("idle"));

	if (manager->sockets) {
		if (wanted) {
			GC_ADDREF(&manager->std);
		}
		gasync_manager_set_handler(manager->sockets, GASYNC_EVENT_IDLE, wanted ? &manager->std : NULL);
	}
}

static void gasync_fork_manager_relay(
	zend_object *target, gasync_manager *sockets, gasync_event event, uint32_t argc, zval *argv);
static void gasync_fork_manager_socket_removed(zend_object *target, zend_ulong id);

static void gasync_fork_manager_activate(gasync_fork_manager *manager)
{
	static const gasync_relay relay = {
		.event = gasync_fork_manager_relay, .removed = gasync_fork_manager_socket_removed};

	if (manager->sockets) {
		return;
	}
	manager->sockets = gasync_manager_new(manager->idle_period);
	manager->sockets->relay = &relay;
	for (gasync_event event = GASYNC_EVENT_RECEIVE; event <= GASYNC_EVENT_DISCONNECT; event++) {
		GC_ADDREF(&manager->std);
		gasync_manager_set_handler(manager->sockets, event, &manager->std);
	}
	gasync_fork_manager_set_idle(manager);
	GC_ADDREF(&manager->std);
	gasync_list_append(&GASYNC_G(processes).managers, &manager->link);
}

static void gasync_fork_manager_deactivate(gasync_fork_manager *manager)
{
	gasync_manager *sockets = manager->sockets;

	if (!sockets) {
		return;
	}
	manager->sockets = NULL;
	gasync_unlink(&manager->link);
	gasync_unlink(&manager->filler.link);
	for (gasync_event event = 0; event < GASYNC_EVENT_COUNT; event++) {
		gasync_manager_set_handler(sockets, event, NULL);
	}
	OBJ_RELEASE(&sockets->std);
	OBJ_RELEASE(&manager->std);
}

void gasync_fork_manager_update(gasync_fork_manager *manager)
{
	if (gasync_fork_manager_has_room(manager)) {
		gasync_fork_manager_activate(manager);
		if (!gasync_linked(&manager->filler.link)) {
			gasync_job_queue(&manager->filler);
		}
	} else if (!zend_hash_num_elements(&manager->children) && !manager->handling) {
		manager->finished |= manager->waited && manager->has_forked;
		gasync_fork_manager_deactivate(manager);
	}
}

/* The handler has been counted. */
static void gasync_fork_manager_handle(gasync_fork_manager *manager, zend_object *handler, HashTable *arguments)
{
	gasync_call_named(handler, NULL, 0, NULL, arguments);
	/* Aborting forgets the count. */
	manager->handling -= manager->handling != 0;
	if (!manager->aborted && manager->forks == gasync_forks) {
		gasync_fork_manager_update(manager);
	}
}

/* The arguments are the manager, the handler's own, and whether the manager was aborted when the event arose. */
static void gasync_fork_manager_run_event(zend_object *handler, zval *arguments, zval *result)
{
	gasync_fork_manager *manager = gasync_fork_manager_from_obj(Z_OBJ(arguments[0]));

	if (!manager->aborted || Z_TYPE(arguments[2]) == IS_TRUE) {
		gasync_fork_manager_handle(manager, handler, Z_ARRVAL(arguments[1]));
	}
}

bool gasync_fork_manager_raise(
	gasync_fork_manager *manager, const char *type, size_t length, zend_array *arguments, bool directly)
{
	zval *handler = zend_hash_str_find(&manager->handlers, type, length);
	zval task[3];

	if (handler && directly) {
		manager->handling++;
		gasync_fork_manager_handle(manager, Z_OBJ_P(handler), arguments);
	} else if (handler) {
		ZVAL_OBJ(&task[0], &manager->std);
		ZVAL_ARR(&task[1], arguments);
		ZVAL_BOOL(&task[2], manager->aborted);
		Z_ADDREF_P(handler);
		manager->handling += gasync_task_spawn_native(gasync_fork_manager_run_event, Z_OBJ_P(handler), 3, task);
	}
	zend_array_release(arguments);
	return handler != NULL;
}

bool gasync_in_fiber(void)
{
	return !zend_fiber_switch_blocked()
		&& (gasync_task_current() || (EG(active_fiber) && GASYNC_G(loop).mode == GASYNC_RUN_NONE));
}

zend_array *gasync_event_arguments(const gasync_child *child, zval *second, zval *third)
{
	zval values[3];

	ZVAL_NULL(&values[0]);
	if (child) {
		ZVAL_LONG(&values[0], child->process.pid);
	}
	ZVAL_COPY_VALUE(&values[1], second ? second : &values[0]);
	ZVAL_COPY_VALUE(&values[2], third ? third : &values[0]);
	return gasync_arguments_pack(values, 1 + (second != NULL) + (third != NULL), NULL);
}

static void gasync_child_raise_error(gasync_child *child, zval *error, bool directly)
{
	pid_t pid = child->process.pid;

	if (!gasync_fork_manager_raise(
			child->manager, ZEND_STRL("error"), gasync_event_arguments(child, error, NULL), directly)) {
		zend_string *summary = gasync_exception_summary(Z_OBJ_P(error), SIZE_MAX);

		gasync_log("Worker %d failed: %s", (int) pid, strchr(ZSTR_VAL(summary), ' ') + 1);
		zend_string_release(summary);
	}
}

static void gasync_child_free(gasync_child *child)
{
	zend_hash_index_del(&child->manager->children, Z_RES_HANDLE(child->socket));
	munmap(child->report, sizeof(*child->report));
	zval_ptr_dtor(&child->socket);
	efree(child);
}

/* Once the child is reaped and its channel has ended, queues its last events. */
static void gasync_child_settle(gasync_child *child)
{
	const gasync_process *process = &child->process;
	zval error, message, code, signal;

	if (child->connected || process->running) {
		return;
	}
	if (child->report->length) {
		ZVAL_OBJ(&error, gasync_exception_new(spl_ce_RuntimeException, "%s", ""));
		ZVAL_STRINGL(&message, child->report->text, MIN(child->report->length, sizeof(child->report->text)));
		zend_update_property_ex(zend_ce_exception, Z_OBJ(error), ZSTR_KNOWN(ZEND_STR_MESSAGE), &message);
		zval_ptr_dtor(&message);
		gasync_child_raise_error(child, &error, false);
		zval_ptr_dtor_nogc(&error);
	}

	ZVAL_NULL(&code);
	ZVAL_NULL(&signal);
	if (process->status_known && WIFSIGNALED(process->status)) {
		ZVAL_LONG(&signal, WTERMSIG(process->status));
	} else if (process->status_known) {
		ZVAL_LONG(&code, WEXITSTATUS(process->status));
	}
	gasync_fork_manager_raise(child->manager, ZEND_STRL("exit"), gasync_event_arguments(child, &code, &signal), false);
	gasync_child_free(child);
}

static void gasync_child_exited(gasync_process *process)
{
	gasync_child *child = GASYNC_CONTAINER(process, gasync_child, process);
	gasync_fork_manager *manager = child->manager;
	const gasync_socket *socket = gasync_socket_find(manager->sockets, &child->socket);

	zend_hash_index_del(&manager->unreaped, process->pid);
	/* A grandchild may hold the other end. This way the input ends after what has already been sent. */
	if (socket && process->forks == gasync_forks && gasync_socket_fd(socket) >= 0) {
		shutdown(gasync_socket_fd(socket), SHUT_RD);
	}
	GC_ADDREF(&manager->std);
	gasync_child_settle(child);
	gasync_fork_manager_update(manager);
	OBJ_RELEASE(&manager->std);
}

void gasync_fork_manager_map(gasync_fork_manager *manager, zval *map)
{
	gasync_child *child;

	array_init(map);
	ZEND_HASH_FOREACH_PTR (&manager->children, child) {
		if (child->connected) {
			Z_ADDREF(child->socket);
			zend_hash_index_update(Z_ARRVAL_P(map), child->process.pid, &child->socket);
		}
	}
	ZEND_HASH_FOREACH_END();
}

static void gasync_child_disconnected(gasync_child *child)
{
	gasync_fork_manager *manager = child->manager;
	zval map;

	child->connected = false;
	gasync_fork_manager_map(manager, &map);

	zend_array *arguments = gasync_event_arguments(child, &child->socket, &map);
	zval_ptr_dtor_nogc(&map);
	gasync_child_settle(child);
	if (!gasync_fork_manager_raise(manager, ZEND_STRL("disconnect"), arguments, true)) {
		gasync_fork_manager_update(manager);
	}
}

static void gasync_fork_manager_relay(
	zend_object *target, gasync_manager *sockets, gasync_event event, uint32_t argc, zval *argv)
{
	gasync_fork_manager *manager = gasync_fork_manager_from_obj(target);
	gasync_child *child =
		event == GASYNC_EVENT_IDLE ? NULL : zend_hash_index_find_ptr(&manager->children, Z_RES_HANDLE_P(argv));
	zend_string *data;
	zval value;

	if (event == GASYNC_EVENT_IDLE && !manager->aborted) {
		gasync_fork_manager_raise(manager, ZEND_STRL("idle"), gasync_event_arguments(NULL, NULL, NULL), true);
	} else if (!child) {
		return;
	} else if (event == GASYNC_EVENT_DISCONNECT) {
		gasync_child_disconnected(child);
	} else if (event == GASYNC_EVENT_ERROR) {
		gasync_child_raise_error(child, &argv[1], true);
	} else if ((data = gasync_socket_take(gasync_socket_find(sockets, argv)))) {
		ZVAL_STR(&value, data);
		gasync_fork_manager_raise(manager, ZEND_STRL("receive"), gasync_event_arguments(child, argv, &value), true);
		zend_string_release(data);
	}
}

/* The program has closed the socket itself, so there is no disconnect event. */
static void gasync_fork_manager_socket_removed(zend_object *target, zend_ulong id)
{
	gasync_fork_manager *manager = gasync_fork_manager_from_obj(target);
	gasync_child *child = zend_hash_index_find_ptr(&manager->children, id);

	if (child && child->connected) {
		child->connected = false;
		GC_ADDREF(target);
		gasync_child_settle(child);
		gasync_fork_manager_update(manager);
		OBJ_RELEASE(target);
	}
}

static void gasync_fork_manager_clear_queue(gasync_fork_manager *manager)
{
	zend_array *queue = manager->queue;

	manager->queue = zend_new_array(0);
	manager->queue_head = 0;
	zend_array_release(queue);
}

/* Forks the oldest job. Gives NULL after throwing, and leaves the job queued. */
static gasync_child *gasync_fork_manager_fork(gasync_fork_manager *manager)
{
	gasync_worker_job job = {
		.ce = zend_hash_index_find_ptr(manager->queue, manager->queue_head),
		.arguments = Z_ARRVAL_P(zend_hash_index_find(manager->queue, manager->queue_head + 1)),
		.idle_period = manager->idle_period,
		.report = mmap(NULL, sizeof(gasync_report), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0),
	};
	int fds[2];

	if (job.report == MAP_FAILED) {
		gasync_throw_runtime("Cannot fork a worker: %s", strerror(errno));
		return NULL;
	}
	if (!gasync_socket_pair(fds)) {
		munmap(job.report, sizeof(*job.report));
		return NULL;
	}
	job.parent_channel = fds[0];
	job.channel = fds[1];

	gasync_child *child = ecalloc(1, sizeof(*child));
	/* The child's copy of the queue is dropped with the rest of the loop. */
	GC_ADDREF(job.arguments);
	bool started = gasync_process_start(&child->process, gasync_gworker_main, &job, job.arguments);
	GC_DELREF(job.arguments);
	close(job.channel);
	if (!started) {
		close(job.parent_channel);
		munmap(job.report, sizeof(*job.report));
		efree(child);
		return NULL;
	}

	php_stream *stream = gasync_pair_stream(job.parent_channel);
	php_stream_to_zval(stream, &child->socket);
	child->manager = manager;
	child->report = job.report;
	child->connected = manager->has_forked = true;
	child->process.exited = gasync_child_exited;
	zend_hash_index_add_new_ptr(&manager->children, stream->res->handle, child);
	zend_hash_index_update_ptr(&manager->unreaped, child->process.pid, child);
	gasync_process_watch(&child->process, true);

	gasync_fork_manager_activate(manager);
	gasync_socket *socket =
		gasync_socket_adopt(manager->sockets, stream, GASYNC_SOCKET_STREAM, GASYNC_DEFAULT_BUFFER_SIZE);
	socket->channel = true;
	gasync_socket_update(socket);
	return child;
}

/* Gives the oldest job's arguments, for the caller to release when a destructor can do no harm. */
static zend_array *gasync_fork_manager_shift(gasync_fork_manager *manager)
{
	zend_array *arguments = Z_ARRVAL_P(zend_hash_index_find(manager->queue, manager->queue_head + 1));

	GC_ADDREF(arguments);
	zend_hash_index_del(manager->queue, manager->queue_head++);
	zend_hash_index_del(manager->queue, manager->queue_head++);
	if (!zend_hash_num_elements(manager->queue)) {
		gasync_fork_manager_clear_queue(manager);
	}
	return arguments;
}

void gasync_fork_manager_fill(gasync_fork_manager *manager)
{
	gasync_child *child;

	while (!EG(exception) && gasync_fork_manager_has_room(manager) && (child = gasync_fork_manager_fork(manager))) {
		zend_array *arguments = gasync_fork_manager_shift(manager);

		gasync_fork_manager_raise(
			manager, ZEND_STRL("connect"), gasync_event_arguments(child, &child->socket, NULL), gasync_in_fiber());
		zend_array_release(arguments);
	}
}

void gasync_fork_manager_filler(gasync_job *job)
{
	gasync_fork_manager *manager = GASYNC_CONTAINER(job, gasync_fork_manager, filler);

	GC_ADDREF(&manager->std);
	gasync_fork_manager_fill(manager);
	OBJ_RELEASE(&manager->std);
}

void gasync_fork_manager_abort(gasync_fork_manager *manager)
{
	uint64_t deadline = gasync_now() + GASYNC_TERMINATE_TIME;
	gasync_child *child;

	GC_ADDREF(&manager->std);
	manager->finished = manager->aborted = true;
	manager->started = false;
	manager->handling = 0;
	ZEND_HASH_FOREACH_PTR (&manager->unreaped, child) {
		gasync_process_signal(&child->process, SIGTERM);
	}
	ZEND_HASH_FOREACH_END();
	zend_hash_clean(&manager->unreaped);

	/* The socket manager still holds each socket, so freeing a child runs no PHP code. */
	ZEND_HASH_FOREACH_PTR (&manager->children, child) {
		gasync_process_await(&child->process, deadline);
		gasync_child_free(child);
	}
	ZEND_HASH_FOREACH_END();

	if (manager->sockets) {
		gasync_manager_remove_all(manager->sockets, GASYNC_REMOVE_INHERITED);
	}
	gasync_fork_manager_deactivate(manager);
	gasync_fork_manager_clear_queue(manager);
	OBJ_RELEASE(&manager->std);
}

void gasync_fork_managers_reset(void)
{
	gasync_link *managers = &GASYNC_G(processes).managers;

	while (!gasync_list_empty(managers)) {
		gasync_fork_manager_abort(GASYNC_CONTAINER(managers->next, gasync_fork_manager, link));
	}
}
