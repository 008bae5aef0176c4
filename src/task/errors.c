#include "src/task/errors.h"

#include "stubs/errors_arginfo.h"

/* The engine frees and prints a getPrevious() chain in ways that do not scale to any length. */
#define GASYNC_MAX_CHAINED_FAILURES 256

zend_class_entry *gasync_ce_cancelled, *gasync_ce_deadlock, *gasync_ce_timeout, *gasync_ce_channel_closed;
static zend_class_entry *gasync_ce_more_failures;

void gasync_errors_minit(void)
{
	gasync_ce_cancelled = register_class_GaragLib_GAsync_CancelledError(zend_ce_error);
	gasync_ce_deadlock = register_class_GaragLib_GAsync_DeadlockError(zend_ce_error);
	gasync_ce_timeout = register_class_GaragLib_GAsync_TimeoutException(spl_ce_RuntimeException);
	gasync_ce_channel_closed = register_class_GaragLib_GAsync_ChannelClosedException(spl_ce_RuntimeException);
	gasync_ce_more_failures = register_class_GaragLib_GAsync_MoreFailuresException(spl_ce_RuntimeException);
}

zend_object *gasync_cancellation_cause(zend_object *cancellation)
{
	/* Bounded, because reflection can make the chain a cycle. */
	for (int i = 0; i < GASYNC_MAX_CHAINED_FAILURES && gasync_is_cancellation(cancellation); i++) {
		cancellation = gasync_exception_previous(cancellation);
	}
	return cancellation;
}

void gasync_throw_failures(HashTable *failures)
{
	zend_object *first = NULL;
	uint32_t chained = 0;
	zval *failure, rest;

	array_init(&rest);
	ZEND_HASH_FOREACH_VAL (failures, failure) {
		Z_ADDREF_P(failure);
		if (!chained++) {
			first = Z_OBJ_P(failure);
		} else if (chained <= GASYNC_MAX_CHAINED_FAILURES) {
			zend_exception_set_previous(first, Z_OBJ_P(failure));
		} else {
			zend_hash_next_index_insert_new(Z_ARRVAL(rest), failure);
		}
	}
	ZEND_HASH_FOREACH_END();

	uint32_t count = zend_hash_num_elements(Z_ARRVAL(rest));
	if (count) {
		zend_object *more = gasync_exception_new(gasync_ce_more_failures, "%u more tasks failed", count);

		zend_update_property(gasync_ce_more_failures, more, ZEND_STRL("failures"), &rest);
		zend_exception_set_previous(first, more);
	}
	zval_ptr_dtor(&rest);
	zend_throw_exception_internal(first);
}

ZEND_COLD void gasync_throw_fiber_error(const char *message)
{
	zend_throw_error(zend_hash_str_find_ptr(CG(class_table), ZEND_STRL("fibererror")), "%s", message);
}

ZEND_COLD void gasync_throw_switch_blocked(void)
{
	gasync_throw_fiber_error(
		"Cannot switch fibers here: PHP forbids it in signal handlers and, before 8.4, in destructors");
}
