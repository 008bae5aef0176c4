/* ProcessPool. A permit is the right to one worker, whether it is idle or has yet to be forked. */

#include "src/net/address.h"
#include "src/net/connection.h"
#include "src/process/classes.h"
#include "src/process/message.h"
#include "src/process/pool_child.h"
#include "src/process/process.h"
#include "src/sync/permits.h"

#include "stubs/process_pool_arginfo.h"

/* How long close() lets idle workers run their destructors and shutdown functions. */
#define GASYNC_RETIRE_TIME (2 * GASYNC_NS_PER_SECOND)

/* A larger one is a mistake, which would exhaust the machine before it failed. */
#define GASYNC_MAX_POOL_SIZE 4096

typedef struct gasync_process_pool {
	gasync_permits permits;
	zend_object *job;
	gasync_link idle;
	gasync_link busy;
	gasync_link retiring;
	bool closed;
	zend_object std;
} gasync_process_pool;

typedef struct gasync_pool_worker {
	gasync_connection connection;
	gasync_process process;
	gasync_link link;
	gasync_wait *wait; /* The caller's, until the reply is complete. */
	bool retiring;
} gasync_pool_worker;

static zend_object_handlers gasync_process_pool_handlers;

static gasync_process_pool *gasync_process_pool_from_obj(zend_object *object)
{
	return GASYNC_CONTAINER(object, gasync_process_pool, std);
}

static gasync_pool_worker *gasync_pool_worker_from(gasync_connection *connection)
{
	return GASYNC_CONTAINER(connection, gasync_pool_worker, connection);
}

/* An idle worker does not keep the loop alive. */
static void gasync_pool_worker_listen(gasync_pool_worker *worker, gasync_wait *wait)
{
	worker->wait = wait;
	worker->connection.reading = wait != NULL;
	gasync_process_watch(&worker->process, wait != NULL);
	gasync_connection_update(&worker->connection);
}

static void gasync_pool_worker_wake(gasync_pool_worker *worker)
{
	gasync_wait *wait = worker->wait;

	if (wait) {
		gasync_pool_worker_listen(worker, NULL);
		gasync_wait_complete(wait, GASYNC_WAIT_DONE);
	}
}

static void gasync_pool_worker_received(gasync_connection *connection, size_t length)
{
	if (!length || gasync_message_complete(connection->inbox.data)) {
		gasync_pool_worker_wake(gasync_pool_worker_from(connection));
	}
}

/* The caller finds no reply, and tells how the worker ended. */
static void gasync_pool_worker_failed(gasync_connection *connection, zend_object *error)
{
	gasync_pool_worker_wake(gasync_pool_worker_from(connection));
	OBJ_RELEASE(error);
}

static void gasync_pool_worker_free(gasync_connection *connection)
{
	efree(gasync_pool_worker_from(connection));
}

/* Kills it, unless it ends by the deadline. */
static void gasync_pool_worker_end(gasync_pool_worker *worker, uint64_t deadline)
{
	gasync_unlink(&worker->link);
	gasync_process_await(&worker->process, deadline);
	gasync_connection_close(&worker->connection);
}

static void gasync_pool_worker_exited(gasync_process *process)
{
	gasync_pool_worker *worker = GASYNC_CONTAINER(process, gasync_pool_worker, process);

	if (worker->retiring) {
		gasync_pool_worker_end(worker, 0);
		return;
	}
	/* Its reply may be in the kernel still. */
	while (worker->wait && gasync_connection_read(&worker->connection)) {
	}
	gasync_pool_worker_wake(worker);
}

/* The reply is the parent's, and so is the rest of the request. */
static void gasync_pool_worker_disowned(gasync_process *process)
{
	gasync_pool_worker *worker = GASYNC_CONTAINER(process, gasync_pool_worker, process);

	worker->connection.failed = true;
	gasync_pool_worker_wake(worker);
}

/* The end of its input tells it to finish. */
static void gasync_pool_worker_retire(gasync_process_pool *pool, gasync_pool_worker *worker)
{
	if (!gasync_process_check(&worker->process)) {
		gasync_pool_worker_end(worker, 0);
		return;
	}
	worker->retiring = true;
	shutdown(worker->connection.watcher.fd, SHUT_WR);
	gasync_process_watch(&worker->process, true);
	gasync_unlink(&worker->link);
	gasync_list_append(&pool->retiring, &worker->link);
}

static gasync_pool_worker *gasync_pool_first(gasync_link *list)
{
	return gasync_list_empty(list) ? NULL : GASYNC_CONTAINER(list->next, gasync_pool_worker, link);
}

static bool gasync_pool_fork(gasync_process_pool *pool)
{
	static const gasync_connection_ops ops = {
		.received = gasync_pool_worker_received, .failed = gasync_pool_worker_failed, .free = gasync_pool_worker_free};
	gasync_pool_child child = {.job = pool->job};

	if (!gasync_socket_pair(child.fds)) {
		return false;
	}

	gasync_pool_worker *worker = ecalloc(1, sizeof(*worker));
	bool started =
		gasync_process_start(&worker->process, gasync_pool_child_main, &child, (HashTable *) &zend_empty_array);
	close(child.fds[1]);
	if (!started) {
		close(child.fds[0]);
		efree(worker);
		return false;
	}
	worker->process.exited = gasync_pool_worker_exited;
	worker->process.disowned = gasync_pool_worker_disowned;
	gasync_connection_open_fd(&worker->connection, &ops, child.fds[0]);
	gasync_list_append(&pool->idle, &worker->link);
	return true;
}

/* A live worker of this process. Gives NULL after throwing. */
static gasync_pool_worker *gasync_pool_take(gasync_process_pool *pool)
{
	gasync_pool_worker *worker;

	while ((worker = gasync_pool_first(&pool->idle)) && !gasync_process_check(&worker->process)) {
		gasync_pool_worker_end(worker, 0);
	}
	if (!worker && gasync_pool_fork(pool)) {
		worker = gasync_pool_first(&pool->idle);
	}
	if (worker) {
		gasync_unlink(&worker->link);
		gasync_list_append(&pool->busy, &worker->link);
	}
	return worker;
}

static void gasync_pool_call_withdraw(gasync_wait *wait)
{
	gasync_pool_worker_listen(wait->source, NULL);
}

/* Gives the reply, or NULL after throwing. */
static zend_string *gasync_pool_call(gasync_process_pool *pool, gasync_pool_worker *worker, zend_string *request)
{
	static const gasync_wait_kind kind = {.name = "a ProcessPool's worker", .withdraw = gasync_pool_call_withdraw};
	gasync_wait *wait = gasync_wait_begin(&kind);
	zend_string *reply = NULL;

	if (wait) {
		wait->source = worker;
		gasync_connection_send(&worker->connection, request);
		gasync_pool_worker_listen(worker, wait);
		if (gasync_await(wait, NULL) == GASYNC_WAIT_DONE && gasync_message_complete(worker->connection.inbox.data)) {
			reply = gasync_inbox_take(&worker->connection.inbox);
		}
	}

	if (wait && !reply) {
		/* Nothing else stops a busy worker. One that is already on its way out keeps its own exit code. */
		gasync_process_await(&worker->process, 0);
		if (!EG(exception)) {
			zend_string *fate = gasync_process_fate(&worker->process);

			gasync_throw_runtime("Worker %d %s before it replied", (int) worker->process.pid, ZSTR_VAL(fate));
			zend_string_release(fate);
		}
		gasync_pool_worker_end(worker, 0);
	} else if (pool->closed || (reply && gasync_message_failed(reply))) {
		gasync_pool_worker_retire(pool, worker);
	} else {
		gasync_unlink(&worker->link);
		gasync_list_append(&pool->idle, &worker->link);
	}
	return reply;
}

static void gasync_pool_close(gasync_process_pool *pool)
{
	uint64_t deadline = gasync_now() + GASYNC_RETIRE_TIME;
	gasync_pool_worker *worker;

	pool->closed = true;
	gasync_line_complete_all(&pool->permits.waiters, GASYNC_WAIT_CLOSED);
	while ((worker = gasync_pool_first(&pool->idle))) {
		gasync_pool_worker_retire(pool, worker);
	}
	while ((worker = gasync_pool_first(&pool->retiring))) {
		gasync_pool_worker_end(worker, deadline);
	}
}

static zend_object *gasync_process_pool_create(zend_class_entry *ce)
{
	gasync_process_pool *pool = gasync_object_new(sizeof(*pool), ce, &gasync_process_pool_handlers);

	gasync_list_init(&pool->permits.waiters);
	gasync_list_init(&pool->idle);
	gasync_list_init(&pool->busy);
	gasync_list_init(&pool->retiring);
	return &pool->std;
}

/* Before the end of the request, which would send SIGTERM. */
static void gasync_process_pool_destruct(zend_object *object)
{
	gasync_pool_close(gasync_process_pool_from_obj(object));
}

static void gasync_process_pool_free(zend_object *object)
{
	gasync_process_pool *pool = gasync_process_pool_from_obj(object);

	gasync_pool_close(pool);
	/* Their callers were dropped. */
	for (gasync_pool_worker *worker; (worker = gasync_pool_first(&pool->busy));) {
		gasync_pool_worker_end(worker, 0);
	}
	gasync_replace_object(&pool->job, NULL);
	zend_object_std_dtor(object);
}

static HashTable *gasync_process_pool_get_gc(zend_object *object, zval **table, int *count)
{
	zend_get_gc_buffer *buffer = zend_get_gc_buffer_create();

	gasync_gc_add_object(buffer, gasync_process_pool_from_obj(object)->job);
	zend_get_gc_buffer_use(buffer, table, count);
	return NULL;
}

void gasync_process_pool_minit(void)
{
	register_class_GaragLib_GAsync_ProcessPool()->create_object = gasync_process_pool_create;
	gasync_handlers_init(&gasync_process_pool_handlers, offsetof(gasync_process_pool, std), gasync_process_pool_free);
	gasync_process_pool_handlers.dtor_obj = gasync_process_pool_destruct;
	gasync_process_pool_handlers.get_gc = gasync_process_pool_get_gc;
}

ZEND_METHOD(GaragLib_GAsync_ProcessPool, __construct)
{
	gasync_process_pool *pool = gasync_process_pool_from_obj(Z_OBJ_P(ZEND_THIS));
	gasync_callable job;
	zend_long size;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		GASYNC_PARAM_CALLABLE(job)
		Z_PARAM_LONG(size)
	ZEND_PARSE_PARAMETERS_END();

	if (size < 1 || size > GASYNC_MAX_POOL_SIZE) {
		gasync_throw_argument(2, "must be between 1 and %d", GASYNC_MAX_POOL_SIZE);
		RETURN_THROWS();
	}
	if (pool->job) {
		gasync_throw_constructed_twice(&pool->std);
		RETURN_THROWS();
	}

	pool->permits.total = size;
	pool->job = gasync_closure(&job);
	while (size-- && !EG(exception)) {
		gasync_pool_fork(pool);
	}
}

ZEND_METHOD(GaragLib_GAsync_ProcessPool, __invoke)
{
	static const gasync_wait_kind kind = {.name = "a free worker of a ProcessPool", .hands_over = true};
	gasync_process_pool *pool = gasync_process_pool_from_obj(Z_OBJ_P(ZEND_THIS));
	zval *positional, arguments;
	uint32_t count, epoch = 0;
	HashTable *named;

	ZEND_PARSE_PARAMETERS_START(0, -1)
		Z_PARAM_VARIADIC_WITH_NAMED(positional, count, named)
	ZEND_PARSE_PARAMETERS_END();

	if (!pool->job) {
		gasync_throw_unconstructed(&pool->std);
		RETURN_THROWS();
	}

	/* The arguments are sent as they are now, whatever happens to them during the wait. */
	ZVAL_ARR(&arguments, gasync_arguments_pack(positional, count, named));
	zend_string *request = gasync_wait_allowed() ? gasync_message_encode(&arguments) : NULL, *reply = NULL;
	zval_ptr_dtor(&arguments);
	if (!request) {
		RETURN_THROWS();
	}

	gasync_wait_state state = pool->closed ? GASYNC_WAIT_CLOSED : gasync_permits_acquire(&pool->permits, &kind, &epoch);
	if (state != GASYNC_WAIT_FAILED && pool->closed) {
		gasync_throw_runtime("The pool is closed");
	} else if (state == GASYNC_WAIT_DONE) {
		gasync_pool_worker *worker = gasync_pool_take(pool);

		reply = worker ? gasync_pool_call(pool, worker, request) : NULL;
		gasync_permits_release(&pool->permits, epoch);
	}
	zend_string_release(request);

	if (reply) {
		gasync_message_decode(reply, return_value);
		zend_string_release(reply);
	}
}

ZEND_METHOD(GaragLib_GAsync_ProcessPool, close)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_pool_close(gasync_process_pool_from_obj(Z_OBJ_P(ZEND_THIS)));
}
