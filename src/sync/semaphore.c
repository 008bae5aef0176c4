#include "src/sync/group.h"
#include "src/sync/permits.h"
#include "src/sync/sync.h"

#include "stubs/semaphore_arginfo.h"

typedef struct gasync_semaphore {
	gasync_permits permits;
	zend_object std;
} gasync_semaphore;

static zend_object_handlers gasync_semaphore_handlers;

gasync_wait_state gasync_permits_acquire(gasync_permits *permits, const gasync_wait_kind *kind, uint32_t *epoch)
{
	if (!gasync_checkpoint()) {
		return GASYNC_WAIT_FAILED;
	}

	*epoch = GASYNC_G(loop).epoch;
	if (gasync_permits_available(permits)) {
		permits->taken++;
		return GASYNC_WAIT_DONE;
	}

	gasync_wait *wait = gasync_wait_begin(kind);
	if (!wait) {
		return GASYNC_WAIT_FAILED;
	}
	gasync_line_join(&permits->waiters, wait);
	return gasync_await(wait, NULL);
}

void gasync_permits_release(gasync_permits *permits, uint32_t epoch)
{
	gasync_wait *next = gasync_line_first(&permits->waiters);

	if (epoch != GASYNC_G(loop).epoch) {
		return;
	}
	/* It passes straight on, so a newcomer cannot take it first. */
	if (next) {
		gasync_wait_complete(next, GASYNC_WAIT_DONE);
	} else {
		permits->taken--;
	}
}

static gasync_permits *gasync_semaphore_permits(const zval *object)
{
	return &GASYNC_CONTAINER(Z_OBJ_P(object), gasync_semaphore, std)->permits;
}

static zend_object *gasync_semaphore_create(zend_class_entry *ce)
{
	gasync_semaphore *semaphore = gasync_object_new(sizeof(*semaphore), ce, &gasync_semaphore_handlers);

	gasync_list_init(&semaphore->permits.waiters);
	return &semaphore->std;
}

void gasync_semaphore_minit(void)
{
	register_class_GaragLib_GAsync_Semaphore()->create_object = gasync_semaphore_create;
	gasync_handlers_init(&gasync_semaphore_handlers, offsetof(gasync_semaphore, std), zend_object_std_dtor);
}

ZEND_METHOD(GaragLib_GAsync_Semaphore, __construct)
{
	gasync_permits *permits = gasync_semaphore_permits(ZEND_THIS);
	zend_long total;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_LONG(total)
	ZEND_PARSE_PARAMETERS_END();

	if (total < 1) {
		gasync_throw_argument(1, "must be at least 1");
	} else if (permits->total) {
		gasync_throw_constructed_twice(Z_OBJ_P(ZEND_THIS));
	} else {
		permits->total = total;
	}
}

static void gasync_semaphore_run(zend_object *body, zval *semaphore, zval *result)
{
	static const gasync_wait_kind kind = {.name = "a Semaphore", .hands_over = true};
	gasync_permits *permits = gasync_semaphore_permits(semaphore);
	uint32_t epoch;

	if (gasync_permits_acquire(permits, &kind, &epoch) == GASYNC_WAIT_DONE) {
		gasync_call(body, result, 0, NULL);
		gasync_permits_release(permits, epoch);
	}
}

ZEND_METHOD(GaragLib_GAsync_Semaphore, with)
{
	gasync_callable body;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		GASYNC_PARAM_CALLABLE(body)
	ZEND_PARSE_PARAMETERS_END();

	if (!gasync_semaphore_permits(ZEND_THIS)->total) {
		gasync_throw_unconstructed(Z_OBJ_P(ZEND_THIS));
		RETURN_THROWS();
	}

	zval semaphore;
	ZVAL_OBJ(&semaphore, Z_OBJ_P(ZEND_THIS));
	gasync_run_in_task(gasync_semaphore_run, gasync_closure(&body), 1, &semaphore, false, return_value);
}
