#include "src/task/worker.h"

#include "src/loop/loop.h"

#include "zend_observer.h"

#include <sys/mman.h>

#ifdef __SANITIZE_ADDRESS__
# include <sanitizer/asan_interface.h>
#endif

/* Linux 6.13. An older kernel refuses it, and each stack then keeps two mappings. */
#ifndef MADV_GUARD_INSTALL
# define MADV_GUARD_INSTALL 102
#endif

/* A program with few tasks has mappings to spare. It saves two system calls a stack, and can run under valgrind,
 * which crashes on a guard marker. */
#define GASYNC_MERGE_FROM 8192

/* fork() fails when a single mapping is larger than the machine's memory. */
#define GASYNC_MAX_MERGED_BYTES ((size_t) 128 << 20)

/* Mappings left for PHP's heap and for libraries, which end the process when they get none. */
#define GASYNC_SPARE_MAPPINGS 4096

#define GASYNC_WORKERS_KEPT 128
#define GASYNC_TRIM_BATCH 1024

/* Freeing a stack between two busy ones splits a mapping, so trim only while there are few busy ones. */
#define GASYNC_TRIM_MAX_BUSY 8192

void gasync_workers_rinit(void)
{
	gasync_list_init(&GASYNC_G(workers).all);
	gasync_list_init(&GASYNC_G(workers).idle);
	GASYNC_G(tasks).observed = ZEND_OBSERVER_ENABLED || zend_execute_ex != execute_ex;
}

static uint32_t gasync_workers_unmerged_limit(void)
{
	FILE *file = fopen("/proc/sys/vm/max_map_count", "re");
	char text[16] = "65530";

	if (file) {
		php_ignore_value(fgets(text, sizeof(text), file) != NULL);
		fclose(file);
	}
	return (uint32_t) MAX(ZEND_STRTOL(text, NULL, 10) - GASYNC_SPARE_MAPPINGS, 2) / 2;
}

/* The bottom frames of a fiber never return, so ASan's marks on them would pass to whatever is mapped there next. */
static void gasync_stack_unpoison(const zend_fiber_context *context)
{
#ifdef __SANITIZE_ADDRESS__
	ASAN_UNPOISON_MEMORY_REGION(gasync_context_bounds(context)->low, gasync_context_bounds(context)->size);
#endif
}

bool gasync_worker_allocate(zend_fiber_context *context, zend_fiber_coroutine entry)
{
	gasync_workers_state *workers = &GASYNC_G(workers);

	if (workers->unmerged >= GASYNC_SPARE_MAPPINGS / 4) {
		if (!workers->unmerged_limit) {
			workers->unmerged_limit = gasync_workers_unmerged_limit();
		}
		if (workers->unmerged >= workers->unmerged_limit) {
			zend_throw_error(NULL, "Cannot start another task beside %u: their stacks would exceed vm.max_map_count",
				workers->count);
			return false;
		}
	}
	if (gasync_context_init(context, entry, EG(fiber_stack_size))) {
		gasync_stack_unpoison(context);
		return true;
	}

	/* The engine's exception becomes the previous one. */
	zend_throw_error(NULL,
		"Cannot start another task beside %u: no stack of fiber.stack_size (%zu bytes) could be mapped; "
		"see ulimit -v, vm.overcommit_memory and vm.max_map_count",
		workers->count, (size_t) EG(fiber_stack_size));
	return false;
}

/* A guard marker faults as a PROT_NONE page does, but lets neighbouring stacks be one mapping. */
static bool gasync_worker_merge(const zend_fiber_context *context)
{
	const gasync_stack_bounds *stack = gasync_context_bounds(context);
	size_t guard = ZEND_FIBER_GUARD_PAGES * zend_get_page_size();

	GASYNC_G(workers).merged_bytes += stack->size;
	if (GASYNC_G(workers).merged_bytes >= GASYNC_MAX_MERGED_BYTES) {
		GASYNC_G(workers).merged_bytes = 0;
		return false;
	}
	return madvise(stack->low - guard, guard, MADV_GUARD_INSTALL) == 0
		&& mprotect(stack->low - guard, guard, PROT_READ | PROT_WRITE) == 0;
}

void gasync_worker_enrol(gasync_worker *worker, const zend_fiber_context *context)
{
	gasync_workers_state *workers = &GASYNC_G(workers);

	worker->context = (zend_fiber_context){.stack = context->stack, .function = context->function};
	worker->size = EG(fiber_stack_size);
	worker->merged = workers->count >= GASYNC_MERGE_FROM && gasync_worker_merge(context);
	gasync_list_init(&worker->idle);
	gasync_list_append(&workers->all, &worker->all);
	workers->count++;
	workers->unmerged += !worker->merged;
}

void gasync_worker_forget(gasync_worker *worker)
{
	gasync_workers_state *workers = &GASYNC_G(workers);

	workers->idle_count -= gasync_linked(&worker->idle);
	workers->idle_low = MIN(workers->idle_low, workers->idle_count);
	workers->unmerged -= !worker->merged;
	workers->count--;
	gasync_unlink(&worker->idle);
	gasync_unlink(&worker->all);
	gasync_stack_unpoison(&worker->context);
}

void gasync_worker_free(gasync_worker *worker)
{
	zend_fiber_context context = worker->context;

	gasync_worker_forget(worker);
	gasync_stack_unpoison(&context);
	zend_fiber_destroy_context(&context);
}

void gasync_workers_trim(void)
{
	gasync_workers_state *workers = &GASYNC_G(workers);

	if (EXPECTED(workers->idle_count <= GASYNC_WORKERS_KEPT)
		|| workers->count - workers->idle_count > GASYNC_TRIM_MAX_BUSY) {
		return;
	}

	uint64_t now = gasync_now();
	if (now - workers->checked_at >= GASYNC_NS_PER_SECOND) {
		workers->surplus = workers->idle_low;
		workers->idle_low = workers->idle_count;
		workers->checked_at = now;
	}

	/* In order of creation, which is roughly the order of addresses. */
	uint32_t batch = MIN(MIN(workers->surplus, workers->idle_count - GASYNC_WORKERS_KEPT), GASYNC_TRIM_BATCH);
	workers->surplus -= batch;
	for (gasync_link *link = workers->all.next; batch;) {
		gasync_worker *worker = GASYNC_CONTAINER(link, gasync_worker, all);

		link = link->next;
		if (gasync_linked(&worker->idle)) {
			gasync_worker_free(worker);
			batch--;
		}
	}
}

void gasync_workers_rshutdown(void)
{
	gasync_link *all = &GASYNC_G(workers).all;

	for (gasync_link *link = all->next; link != all;) {
		gasync_worker *worker = GASYNC_CONTAINER(link, gasync_worker, all);

		link = link->next;
		if (gasync_linked(&worker->idle)) {
			gasync_worker_free(worker);
		}
	}
}

void gasync_workers_post_deactivate(void)
{
	gasync_workers_state *workers = &GASYNC_G(workers);

	while (workers->count) {
		gasync_worker *worker = GASYNC_CONTAINER(workers->all.next, gasync_worker, all);

		if (GASYNC_G(tasks).observed) {
			/* The observers have shut down, and must get no notice of this. */
			gasync_stack_bounds stack = *gasync_context_bounds(&worker->context);
			size_t guard = ZEND_FIBER_GUARD_PAGES * zend_get_page_size();

			gasync_worker_forget(worker);
			efree(worker->context.stack);
			munmap(stack.low - guard, stack.size + guard);
		} else {
			gasync_worker_free(worker);
		}
	}
}
