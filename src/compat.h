/* Every difference between the supported PHP versions. */

#ifndef GASYNC_COMPAT_H
#define GASYNC_COMPAT_H

#include "php.h"
#include "zend_fibers.h"

#if PHP_VERSION_ID < 80200
# error "gasync needs PHP 8.2 or later"
#endif

#ifndef ZEND_STACK_ALIGNED
# define ZEND_STACK_ALIGNED
#endif

#if PHP_VERSION_ID >= 80400
typedef zend_result gasync_iterator_result;
#else
typedef int gasync_iterator_result;
#endif

/* The engine's result changed from bool to zend_result; the stack tells on every version. */
static inline bool gasync_context_init(zend_fiber_context *context, zend_fiber_coroutine entry, size_t size)
{
	zend_fiber_init_context(context, zend_ce_fiber, entry, size);
	return context->stack != NULL;
}

/* Lets the engine throw before the running fiber's C stack overflows. PHP 8.2 has no such check. */
static inline void gasync_context_limit_stack(zend_fiber_context *context)
{
#ifdef ZEND_CHECK_STACK_LIMIT
	EG(stack_base) = zend_fiber_stack_base(context->stack);
	EG(stack_limit) = zend_fiber_stack_limit(context->stack);
#else
	(void) context;
#endif
}

/* The leading members of the engine's private struct _zend_fiber_stack, the same from 8.2 to 8.5. */
typedef struct gasync_stack_bounds {
	char *low;
	size_t size;
} gasync_stack_bounds;

static inline const gasync_stack_bounds *gasync_context_bounds(const zend_fiber_context *context)
{
	return (const gasync_stack_bounds *) context->stack;
}

#endif
