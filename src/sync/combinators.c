/* all(), any(), race(), map(), each() and group(): ways to fill a group. */

#include "src/sync/group.h"

typedef struct gasync_collection {
	zend_array *jobs;
	bool keep_keys;
	bool (*also)(const zval *job);
} gasync_collection;

/* Whether a result can go under the key without replacing another. */
static bool gasync_key_is_free(const zend_array *results, zval *key)
{
	if (Z_TYPE_P(key) != IS_LONG && Z_TYPE_P(key) != IS_STRING) {
		zend_type_error("A result cannot be kept under a key of type %s", zend_zval_type_name(key));
		return false;
	}
	if (Z_TYPE_P(key) == IS_LONG ? !zend_hash_index_exists(results, Z_LVAL_P(key))
								 : !zend_symtable_exists((zend_array *) results, Z_STR_P(key))) {
		return true;
	}

	zend_string *text = zval_get_string(key);
	zend_throw_exception_ex(spl_ce_InvalidArgumentException, 0,
		"The key \"%s\" is repeated, so one result would replace another", ZSTR_VAL(text));
	zend_string_release(text);
	return false;
}

static bool gasync_collect_job(zval *key, zval *job, void *context)
{
	gasync_collection *collection = context;
	gasync_callable callable;
	zval entry;

	if (collection->keep_keys && !gasync_key_is_free(collection->jobs, key)) {
		return false;
	}

	gasync_future *future = gasync_future_from_zval(job);
	gasync_task *self = gasync_task_enclosing();
	if (future && self && future == &self->future && !self->masked) {
		gasync_throw_logic("A task cannot await itself");
		return false;
	}
	if (future || (collection->also && collection->also(job))) {
		ZVAL_COPY(&entry, job);
	} else if (zend_fcall_info_init(job, 0, &callable.fci, &callable.fcc, NULL, NULL) == SUCCESS) {
		zend_release_fcall_info_cache(&callable.fcc);

		zend_object *closure = gasync_closure(&callable);
		if (!closure) {
			return false;
		}
		ZVAL_OBJ(&entry, closure);
	} else {
		zend_argument_type_error(
			1, "must hold only jobs, such as callables and Tasks, %s given", zend_zval_type_name(job));
		return false;
	}

	if (collection->keep_keys) {
		array_set_zval_key(collection->jobs, key, &entry);
		Z_DELREF(entry);
	} else {
		zend_hash_next_index_insert(collection->jobs, &entry);
	}
	return true;
}

zend_array *gasync_jobs_collect(zval *jobs, bool keep_keys, bool (*also)(const zval *job))
{
	gasync_collection collection = {zend_new_array(0), keep_keys, also};

	if (!gasync_iterate(jobs, gasync_collect_job, &collection)) {
		zend_array_release(collection.jobs);
		return NULL;
	}
	return collection.jobs;
}

bool gasync_group_start_job(gasync_group *group, zval *job, zval *key)
{
	gasync_future *future = gasync_future_from_zval(job);

	if (future) {
		gasync_group_adopt(group, future, key);
		return true;
	}
	Z_ADDREF_P(job);
	return gasync_group_spawn(group, Z_OBJ_P(job), 0, NULL, key) != NULL;
}

static bool gasync_start_job(zval *key, zval *job, void *group)
{
	return gasync_group_start_job(group, job, key);
}

/* Every job is checked before any starts. */
static void gasync_combine(INTERNAL_FUNCTION_PARAMETERS, gasync_group_mode mode)
{
	zval *iterable, jobs;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ITERABLE(iterable)
	ZEND_PARSE_PARAMETERS_END();

	zend_array *collected = gasync_jobs_collect(iterable, mode == GASYNC_GROUP_ALL, NULL);
	if (!collected) {
		RETURN_THROWS();
	}

	ZVAL_ARR(&jobs, collected);
	if (mode != GASYNC_GROUP_ALL && !zend_hash_num_elements(collected)) {
		gasync_throw_argument(1, "must hold at least one job");
	} else {
		gasync_group *group = gasync_group_open(mode);

		if (group) {
			/* Tasks that were passed in are cancelled with the rest, so the checkpoint comes after adopting them. */
			bool cancelled = group->cancelled;

			if (gasync_iterate(&jobs, gasync_start_job, group) && cancelled) {
				gasync_checkpoint();
			}
			gasync_group_close(group, return_value);
		}
	}
	zval_ptr_dtor(&jobs);
}

ZEND_METHOD(GaragLib_GAsync_GAsync, all)
{
	gasync_combine(INTERNAL_FUNCTION_PARAM_PASSTHRU, GASYNC_GROUP_ALL);
}

ZEND_METHOD(GaragLib_GAsync_GAsync, any)
{
	gasync_combine(INTERNAL_FUNCTION_PARAM_PASSTHRU, GASYNC_GROUP_ANY);
}

ZEND_METHOD(GaragLib_GAsync_GAsync, race)
{
	gasync_combine(INTERNAL_FUNCTION_PARAM_PASSTHRU, GASYNC_GROUP_RACE);
}

typedef struct gasync_feeder {
	gasync_group *group;
	zend_object *job;
	uint32_t argc;
	uint32_t concurrency;
} gasync_feeder;

/* Waits for room after spawning, so the next item is not pulled before it can start. */
static bool gasync_feed(zval *key, zval *item, void *context)
{
	gasync_feeder *feeder = context;
	gasync_group *group = feeder->group;
	zval arguments[2];

	if (group->mode == GASYNC_GROUP_ALL && !gasync_key_is_free(Z_ARRVAL(group->result), key)) {
		return false;
	}
	ZVAL_COPY_VALUE(&arguments[0], item);
	ZVAL_COPY_VALUE(&arguments[1], key);
	GC_ADDREF(feeder->job);
	return gasync_group_spawn(group, feeder->job, feeder->argc, arguments, key)
		&& gasync_group_wait_for_room(group, feeder->concurrency);
}

/* The arguments are the items, the concurrency and the mode. */
static void gasync_feed_all(zend_object *job, zval *arguments, zval *result)
{
	gasync_feeder feeder = {
		.group = gasync_checkpoint() ? gasync_group_open((gasync_group_mode) Z_LVAL(arguments[2])) : NULL,
		.job = job,
		/* The key is passed only to a job that needs it, so that 'trim' or 'intval' is not misled. */
		.argc = zend_get_closure_method_def(job)->common.required_num_args >= 2 ? 2 : 1,
		.concurrency = (uint32_t) MIN(Z_LVAL(arguments[1]), UINT32_MAX),
	};

	if (feeder.group) {
		gasync_iterate(&arguments[0], gasync_feed, &feeder);
		gasync_group_close(feeder.group, result);
	}
}

static void gasync_feed_method(INTERNAL_FUNCTION_PARAMETERS, gasync_group_mode mode)
{
	zval *items, arguments[3];
	gasync_callable job;
	zend_long concurrency = 100;

	ZEND_PARSE_PARAMETERS_START(2, 3)
		Z_PARAM_ITERABLE(items)
		GASYNC_PARAM_CALLABLE(job)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG(concurrency)
	ZEND_PARSE_PARAMETERS_END();

	if (concurrency < 1) {
		gasync_throw_argument(3, "must be at least 1");
		RETURN_THROWS();
	}

	ZVAL_COPY_VALUE(&arguments[0], items);
	ZVAL_LONG(&arguments[1], concurrency);
	ZVAL_LONG(&arguments[2], mode);
	gasync_run_in_task(gasync_feed_all, gasync_closure(&job), 3, arguments, false, return_value);
}

ZEND_METHOD(GaragLib_GAsync_GAsync, map)
{
	gasync_feed_method(INTERNAL_FUNCTION_PARAM_PASSTHRU, GASYNC_GROUP_ALL);
}

ZEND_METHOD(GaragLib_GAsync_GAsync, each)
{
	gasync_feed_method(INTERNAL_FUNCTION_PARAM_PASSTHRU, GASYNC_GROUP_JOIN);
}

static void gasync_run_group(zend_object *body, zval *arguments, zval *result)
{
	gasync_group *group = gasync_checkpoint() ? gasync_group_open(GASYNC_GROUP_JOIN) : NULL;
	zval argument, value;

	if (group) {
		ZVAL_OBJ(&argument, &group->std);
		gasync_call(body, &value, 1, &argument);
		ZVAL_COPY_VALUE(&group->result, &value);
		gasync_group_close(group, result);
	}
}

ZEND_METHOD(GaragLib_GAsync_GAsync, group)
{
	gasync_callable body;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		GASYNC_PARAM_CALLABLE(body)
	ZEND_PARSE_PARAMETERS_END();

	gasync_run_in_task(gasync_run_group, gasync_closure(&body), 0, NULL, false, return_value);
}
