#include "src/sync/group.h"

#include "src/sync/sync.h"

#include "stubs/task_group_arginfo.h"

typedef struct gasync_member {
	gasync_wait wait; /* Among the future's awaiters. */
	gasync_link link;
	gasync_group *group;
	gasync_future *future; /* Owned. */
	zval key;
	uint32_t interruptions; /* The future's count when the group cancelled it. */
} gasync_member;

const gasync_wait_kind gasync_wait_group = {.name = "the tasks that it owns", .uninterruptible = true};

static zend_class_entry *gasync_ce_group;
static zend_object_handlers gasync_group_handlers;

static zend_always_inline gasync_group *gasync_group_from_obj(zend_object *object)
{
	return GASYNC_CONTAINER(object, gasync_group, std);
}

static void gasync_list_exception(zval *list, zend_object *exception)
{
	if (Z_ISUNDEF_P(list)) {
		array_init(list);
	}
	add_next_index_object(list, exception);
}

/* Groups nest to any depth, so cancellation spreads through a queue, not by recursion. */
void gasync_group_cancel(gasync_group *group)
{
	gasync_link *queue = &GASYNC_G(sync).cancelling;
	bool spreading = !gasync_list_empty(queue);

	if (group->cancelled) {
		return;
	}
	group->cancelled = true;
	gasync_list_append(queue, &group->cancelling);

	while (!spreading && !gasync_list_empty(queue)) {
		group = GASYNC_CONTAINER(queue->next, gasync_group, cancelling);
		while (!gasync_list_empty(&group->members)) {
			gasync_member *member = GASYNC_CONTAINER(gasync_list_shift(&group->members), gasync_member, link);

			gasync_list_append(&group->cancelled_members, &member->link);
			member->interruptions = member->future->activity.interruptions;
			gasync_future_cancel(member->future);
		}
		gasync_scope_cancel(&group->scope);
		gasync_unlink(&group->cancelling);
	}
}

static void gasync_group_scope_cancelled(gasync_scope *scope)
{
	gasync_group_cancel(GASYNC_CONTAINER(scope, gasync_group, scope));
}

void gasync_group_fail(gasync_group *group, zend_object *exception)
{
	gasync_list_exception(&group->failures, exception);
	gasync_group_cancel(group);
}

static void gasync_group_record(gasync_group *group, gasync_future *future, zval *key, bool interrupted)
{
	bool first_wins = group->mode == GASYNC_GROUP_ANY || group->mode == GASYNC_GROUP_RACE;

	gasync_activity_add(&group->activity, future->activity);
	if (future->state == GASYNC_FUTURE_CANCELLED) {
		group->incomplete = true;
		if (group->mode == GASYNC_GROUP_ALL) {
			gasync_group_cancel(group);
		}
	} else if (future->state == GASYNC_FUTURE_DONE) {
		if (group->mode == GASYNC_GROUP_ALL) {
			array_set_zval_key(Z_ARRVAL(group->result), key, &future->result);
		} else if (first_wins && Z_ISUNDEF(group->result)) {
			ZVAL_COPY(&group->result, &future->result);
			gasync_group_cancel(group);
		}
	} else if (first_wins && !interrupted && !Z_ISUNDEF(group->result)) {
		/* It lost in its own way, before the cancellation reached it. A failure of its clean-up would count. */
		future->observed = true;
	} else if (group->mode == GASYNC_GROUP_ANY && !group->cancelled) {
		gasync_list_exception(&group->tolerated, gasync_future_outcome(future, NULL));
	} else {
		gasync_group_fail(group, gasync_future_outcome(future, NULL));
	}
}

static void gasync_member_free(gasync_member *member)
{
	gasync_unlink(&member->link);
	member->group->running--;
	zval_ptr_dtor_nogc(&member->key);
	efree(member);
}

static void gasync_member_ended(gasync_job *job)
{
	gasync_member *member = GASYNC_CONTAINER(job, gasync_member, wait.job);
	gasync_group *group = member->group;
	gasync_future *future = member->future;

	gasync_unlink(&member->link);
	gasync_group_record(group, future, &member->key, future->activity.interruptions != member->interruptions);
	gasync_member_free(member);
	/* Whoever settles the future holds it too. */
	GC_DELREF(&future->std);

	if (group->running <= group->wake_at) {
		gasync_line_complete_all(&group->waiters, GASYNC_WAIT_DONE);
	}
}

void gasync_group_adopt(gasync_group *group, gasync_future *future, zval *key)
{
	static const gasync_job_ops ops = {.run = gasync_member_ended, .immediate = true};

	if (group->mode == GASYNC_GROUP_ALL) {
		/* Keeps the key's place in the order. */
		array_set_zval_key(Z_ARRVAL(group->result), key, &EG(uninitialized_zval));
	}
	if (future->state != GASYNC_FUTURE_PENDING) {
		gasync_group_record(group, future, key, false);
		return;
	}

	gasync_member *member = emalloc(sizeof(*member));
	member->group = group;
	member->future = future;
	member->interruptions = future->activity.interruptions;
	ZVAL_COPY(&member->key, group->mode == GASYNC_GROUP_ALL ? key : &EG(uninitialized_zval));
	GC_ADDREF(&future->std);
	gasync_wait_init(&member->wait, &ops);
	gasync_line_join(&future->awaiters, gasync_wait_start(&member->wait, &gasync_wait_future));
	gasync_list_append(group->cancelled ? &group->cancelled_members : &group->members, &member->link);
	group->running++;

	if (group->cancelled) {
		gasync_future_cancel(future);
	}
}

gasync_task *gasync_group_spawn(gasync_group *group, zend_object *job, uint32_t argc, zval *argv, zval *key)
{
	gasync_task *task = gasync_task_spawn(job, argc, argv, NULL);

	if (task) {
		gasync_group_adopt(group, &task->future, key);
	}
	return task;
}

void gasync_group_abandon(gasync_group *group)
{
	group->open = false;
	gasync_group_cancel(group);
	while (!gasync_list_empty(&group->cancelled_members)) {
		gasync_member *member = GASYNC_CONTAINER(group->cancelled_members.next, gasync_member, link);
		zend_object *future = &member->future->std;

		gasync_wait_withdraw(&member->wait);
		gasync_member_free(member);
		OBJ_RELEASE(future);
	}
}

void gasync_group_conclude(gasync_group *group, bool owner_cancelled, zval *result)
{
	bool answered = group->mode == GASYNC_GROUP_JOIN ? !(group->incomplete && owner_cancelled)
		: group->mode == GASYNC_GROUP_ALL            ? !group->incomplete
													 : !Z_ISUNDEF(group->result);

	group->open = false;
	if (!answered && !Z_ISUNDEF(group->tolerated) && !(owner_cancelled && Z_ISUNDEF(group->failures))) {
		gasync_throw_failures(Z_ARRVAL(group->tolerated));
	}
	if (!Z_ISUNDEF(group->failures)) {
		gasync_throw_failures(Z_ARRVAL(group->failures));
	}
	if (!answered && !EG(exception)) {
		zend_throw_exception(
			gasync_ce_cancelled, owner_cancelled ? "The task was cancelled" : "An awaited task was cancelled", 0);
	}

	if (!EG(exception) && !Z_ISUNDEF(group->result)) {
		ZVAL_COPY(result, &group->result);
	}
	/* The program may keep the TaskGroup. */
	gasync_clear_zval(&group->result);
	gasync_clear_zval(&group->failures);
}

static zend_object *gasync_group_create(zend_class_entry *ce)
{
	gasync_group *group = gasync_object_new(sizeof(*group), ce, &gasync_group_handlers);

	gasync_list_init(&group->members);
	gasync_list_init(&group->cancelled_members);
	gasync_list_init(&group->waiters);
	group->scope.on_cancel = gasync_group_scope_cancelled;
	return &group->std;
}

gasync_group *gasync_group_new(gasync_group_mode mode)
{
	gasync_group *group = gasync_group_from_obj(gasync_group_create(gasync_ce_group));

	group->mode = mode;
	group->open = true;
	if (mode == GASYNC_GROUP_ALL) {
		array_init(&group->result);
	}
	return group;
}

static void gasync_group_free(zend_object *object)
{
	gasync_group *group = gasync_group_from_obj(object);

	zval_ptr_dtor(&group->result);
	zval_ptr_dtor(&group->failures);
	zval_ptr_dtor(&group->tolerated);
	zend_object_std_dtor(object);
}

static gasync_group *gasync_group_open_scope(gasync_group_mode mode, bool shield)
{
	gasync_task *task = gasync_task_current();

	if (!gasync_wait_allowed()) {
		return NULL;
	}

	gasync_group *group = gasync_group_new(mode);
	group->scope.shield = shield;
	if (task) {
		gasync_scope_enter(task, &group->scope);
	}
	return group;
}

gasync_group *gasync_group_open(gasync_group_mode mode)
{
	return gasync_group_open_scope(mode, false);
}

static bool gasync_group_wait(gasync_group *group, const gasync_wait_kind *kind, uint32_t wake_at)
{
	gasync_wait *wait = gasync_wait_begin(kind);

	if (!wait) {
		return false;
	}
	group->wake_at = wake_at;
	gasync_line_join(&group->waiters, wait);
	return gasync_await(wait, NULL) == GASYNC_WAIT_DONE;
}

bool gasync_group_wait_for_room(gasync_group *group, uint32_t limit)
{
	static const gasync_wait_kind kind = {.name = "the tasks that it owns"};

	return (group->running < limit || gasync_group_wait(group, &kind, limit - 1)) && gasync_checkpoint();
}

/* An exception from elsewhere, such as an unrelated task's under a top-level wait, counts as a failure. */
static void gasync_group_join(gasync_group *group)
{
	while (group->running && !EG(exception)) {
		/* Even after a wake-up, someone who holds the TaskGroup may have spawned again. */
		if (gasync_group_wait(group, &gasync_wait_group, 0)) {
			continue;
		}
		ZEND_ASSERT(EG(exception));
		if (gasync_is_exit(EG(exception))) {
			return;
		}

		/* A deadlock among members that are cancelled already will not go away. */
		bool hopeless = !gasync_wait_possible() || (EG(exception)->ce == gasync_ce_deadlock && group->cancelled);
		gasync_group_fail(group, gasync_exception_take());
		if (hopeless) {
			return;
		}
	}
}

/* The cancellation of the body is no failure, but it is kept so that its trace can be thrown on. */
static zend_object *gasync_group_catch(gasync_group *group)
{
	zend_object *exception = gasync_exception_take();

	if (!group->scope.cancelled || !gasync_is_cancellation(exception)) {
		gasync_group_fail(group, exception);
		return NULL;
	}

	zend_object *cause = gasync_cancellation_cause(exception);
	if (cause) {
		GC_ADDREF(cause);
		gasync_group_fail(group, cause);
	}
	group->incomplete = true;
	return exception;
}

void gasync_group_close(gasync_group *group, zval *result)
{
	zend_object *cancellation = EG(exception) && !gasync_is_exit(EG(exception)) ? gasync_group_catch(group) : NULL;
	gasync_task *task = group->scope.task;

	gasync_group_join(group);
	if (task) {
		gasync_scope_leave(&group->scope);
		gasync_activity_add(&task->future.activity, group->activity);
	}
	if (group->running) {
		group->incomplete = true;
		gasync_group_abandon(group);
	}

	group->open = false;
	bool owner_cancelled = task && task->scope->cancelled;
	if (cancellation && owner_cancelled && Z_ISUNDEF(group->failures) && !EG(exception)) {
		zend_throw_exception_internal(cancellation);
		cancellation = NULL;
	}
	if (!EG(exception)) {
		gasync_group_conclude(group, owner_cancelled, result);
	}
	/* The loop may never run again. */
	if (!task && group->cancelled) {
		gasync_tasks_sweep();
	}
	gasync_replace_object(&cancellation, NULL);
	OBJ_RELEASE(&group->std);
}

void gasync_run_in_task(gasync_native native, zend_object *job, uint32_t argc, zval *argv, bool shielded, zval *result)
{
	if (!job) {
		return;
	}
	if (gasync_task_direct()) {
		native(job, argv, result);
		OBJ_RELEASE(job);
		return;
	}

	gasync_group *group = gasync_group_open_scope(GASYNC_GROUP_RACE, shielded);
	if (!group) {
		OBJ_RELEASE(job);
		return;
	}

	gasync_task *task = gasync_group_spawn(group, job, argc, argv, NULL);
	if (task) {
		task->native = native;
	}
	gasync_group_close(group, result);
}

void gasync_group_minit(void)
{
	gasync_ce_group = register_class_GaragLib_GAsync_TaskGroup();
	gasync_ce_group->create_object = gasync_group_create;
	gasync_handlers_init(&gasync_group_handlers, offsetof(gasync_group, std), gasync_group_free);
}

ZEND_METHOD(GaragLib_GAsync_TaskGroup, spawn)
{
	gasync_group *group = gasync_group_from_obj(Z_OBJ_P(ZEND_THIS));
	gasync_task *task = gasync_task_spawn_method(INTERNAL_FUNCTION_PARAM_PASSTHRU);

	if (!task) {
		RETURN_THROWS();
	}
	/* Checked only now, because the group can end while an autoloader for the job waits. */
	if (!group->open) {
		gasync_task_dispose(task);
		gasync_throw_logic("Cannot spawn a task in a group that has ended");
		RETURN_THROWS();
	}
	gasync_group_adopt(group, &task->future, NULL);
}

ZEND_METHOD(GaragLib_GAsync_TaskGroup, cancel)
{
	ZEND_PARSE_PARAMETERS_NONE();

	gasync_group_cancel(gasync_group_from_obj(Z_OBJ_P(ZEND_THIS)));
}
