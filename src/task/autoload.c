#include "src/task/autoload.h"

#include "src/task/await.h"

typedef struct gasync_autoload {
	gasync_task *owner;
	gasync_link waiters;
} gasync_autoload;

static const gasync_wait_kind gasync_wait_autoload = {.name = "another task's autoloader"};
static zend_class_entry *(*gasync_next_autoload)(zend_string *name, zend_string *key);

void gasync_autoload_hide(const gasync_task *task, bool hide)
{
	zend_string *key;
	gasync_autoload *load;

	if (!task->autoloads) {
		return;
	}
	ZEND_HASH_FOREACH_STR_KEY_PTR (&GASYNC_G(tasks).autoloads, key, load) {
		if (load->owner != task) {
			continue;
		}

		zend_string *hidden = zend_string_concat2("\0gasync:", 8, ZSTR_VAL(key), ZSTR_LEN(key));
		zval *entry = zend_hash_find(EG(class_table), hide ? key : hidden);
		if (entry && !(Z_CE_P(entry)->ce_flags & ZEND_ACC_LINKED)) {
			zend_hash_set_bucket_key(EG(class_table), (Bucket *) entry, hide ? hidden : key);
		}
		zend_string_release(hidden);
	}
	ZEND_HASH_FOREACH_END();
}

/* Whether the load is the task's own, or waits for one that is. That is recursion, which PHP answers with no class. */
static bool gasync_autoload_needs(const gasync_autoload *load, const gasync_task *task)
{
	while (load->owner != task) {
		const gasync_wait *wait = &load->owner->wait;

		if (wait->state != GASYNC_WAIT_PENDING || wait->kind != &gasync_wait_autoload) {
			return false;
		}
		load = wait->source;
	}
	return true;
}

static zend_class_entry *gasync_autoload_as(gasync_task *task, zend_string *name, zend_string *key)
{
	HashTable *loads = &GASYNC_G(tasks).autoloads;
	gasync_autoload *load = emalloc(sizeof(*load));

	load->owner = task;
	gasync_list_init(&load->waiters);
	zend_hash_add_new_ptr(loads, key, load);
	/* A Fiber nested in the task may outlive it. */
	GC_ADDREF(&task->future.std);
	task->autoloads++;

	zend_class_entry *ce = gasync_next_autoload(name, key);

	task->autoloads--;
	if (zend_hash_find_ptr(loads, key) == load) {
		zend_hash_del(loads, key);
	}
	gasync_line_complete_all(&load->waiters, GASYNC_WAIT_DONE);
	efree(load);
	OBJ_RELEASE(&task->future.std);
	return ce;
}

static zend_class_entry *gasync_autoload_class(zend_string *name, zend_string *key)
{
	HashTable *loads = &GASYNC_G(tasks).autoloads;
	gasync_task *task = gasync_task_enclosing();

	if (!task && (!zend_hash_num_elements(loads) || !zend_hash_exists(loads, key))) {
		return gasync_next_autoload(name, key);
	}

	/* The engine's guard against recursion would turn other tasks away, so our table takes its place. */
	zend_hash_del(EG(in_autoload), key);

	gasync_drop_interrupted_work();
	for (gasync_autoload *load; (load = zend_hash_find_ptr(loads, key));) {
		gasync_wait *wait = gasync_autoload_needs(load, task) || !gasync_wait_possible()
			? NULL
			: gasync_wait_begin(&gasync_wait_autoload);

		if (!wait) {
			return NULL;
		}
		wait->source = load;
		gasync_line_join(&load->waiters, wait);
		if (gasync_await(wait, NULL) != GASYNC_WAIT_DONE) {
			return NULL;
		}

		zend_class_entry *ce = zend_lookup_class_ex(name, key, ZEND_FETCH_CLASS_NO_AUTOLOAD);
		if (ce) {
			return ce;
		}
	}
	return task ? gasync_autoload_as(task, name, key) : zend_lookup_class_ex(name, key, 0);
}

void gasync_autoload_minit(void)
{
	gasync_next_autoload = zend_autoload;
	zend_autoload = gasync_autoload_class;
}

void gasync_autoload_mshutdown(void)
{
	zend_autoload = gasync_next_autoload;
}
