#include "src/loop/timer.h"

/* Four children a node: half the depth of a binary heap, and siblings share cache lines. */
#define GASYNC_HEAP_ARITY 4
#define GASYNC_HEAP_MIN_CAPACITY 64

static zend_always_inline bool gasync_entry_before(const gasync_timer_entry *a, const gasync_timer_entry *b)
{
	return a->deadline != b->deadline ? a->deadline < b->deadline : a->sequence < b->sequence;
}

static zend_always_inline void gasync_heap_put(gasync_timer_entry *heap, size_t index, const gasync_timer_entry *entry)
{
	heap[index] = *entry;
	entry->timer->slot = (uint32_t) index + 1;
}

/* Fills the hole at index, moving it up or down until the entry fits. */
static void gasync_heap_settle(size_t index, gasync_timer_entry entry)
{
	gasync_timer_entry *heap = GASYNC_G(timers).heap;
	size_t count = GASYNC_G(timers).count;

	while (index > 0 && gasync_entry_before(&entry, &heap[(index - 1) / GASYNC_HEAP_ARITY])) {
		size_t parent = (index - 1) / GASYNC_HEAP_ARITY;

		gasync_heap_put(heap, index, &heap[parent]);
		index = parent;
	}

	for (size_t first; (first = index * GASYNC_HEAP_ARITY + 1) < count;) {
		size_t least = first, end = MIN(first + GASYNC_HEAP_ARITY, count);

		for (size_t child = first + 1; child < end; child++) {
			if (gasync_entry_before(&heap[child], &heap[least])) {
				least = child;
			}
		}
		if (!gasync_entry_before(&heap[least], &entry)) {
			break;
		}
		gasync_heap_put(heap, index, &heap[least]);
		index = least;
	}
	gasync_heap_put(heap, index, &entry);
}

static void gasync_heap_resize(size_t capacity)
{
	gasync_timers_state *timers = &GASYNC_G(timers);

	timers->heap = safe_erealloc(timers->heap, capacity, sizeof(gasync_timer_entry), 0);
	timers->capacity = (uint32_t) capacity;
}

void gasync_timer_arm(gasync_timer *timer, uint64_t deadline)
{
	gasync_timers_state *timers = &GASYNC_G(timers);

	if (!timer->slot) {
		if (UNEXPECTED(timers->count == timers->capacity)) {
			gasync_heap_resize(MAX((size_t) timers->capacity * 2, GASYNC_HEAP_MIN_CAPACITY));
		}
		timer->slot = ++timers->count;
	}
	gasync_heap_settle(timer->slot - 1, (gasync_timer_entry){deadline, timers->sequence++, timer});
}

void gasync_timer_disarm(gasync_timer *timer)
{
	gasync_timers_state *timers = &GASYNC_G(timers);

	if (!timer->slot) {
		return;
	}

	size_t index = timer->slot - 1;
	timer->slot = 0;
	if (index != --timers->count) {
		gasync_heap_settle(index, timers->heap[timers->count]);
	} else if (UNEXPECTED(!timers->count && timers->capacity > GASYNC_HEAP_MIN_CAPACITY)) {
		gasync_heap_resize(GASYNC_HEAP_MIN_CAPACITY);
	}
}

void gasync_timers_fire(void)
{
	gasync_timers_state *timers = &GASYNC_G(timers);

	if (!timers->count) {
		return;
	}

	/* A timer armed during the pass is not due before now, so it sorts after every older one that is due. */
	uint64_t now = gasync_now(), first_new = timers->sequence;
	while (timers->count && timers->heap[0].deadline <= now && timers->heap[0].sequence < first_new && !EG(exception)) {
		gasync_timer *timer = timers->heap[0].timer;

		gasync_timer_disarm(timer);
		timer->ops->fire(timer, now);
	}
}

void gasync_timers_reset(gasync_reset reason)
{
	gasync_timers_state *timers = &GASYNC_G(timers);

	while (timers->count) {
		gasync_timer *timer = timers->heap[0].timer;

		gasync_timer_disarm(timer);
		if (timer->ops->discard) {
			timer->ops->discard(timer, reason);
		}
	}
	if (timers->heap) {
		efree(timers->heap);
		timers->heap = NULL;
		timers->capacity = 0;
	}
}
