/* Most programs use a few durations over and over, and timers of one duration arrive already sorted. So a timer
 * joins the end of one of a few sorted lists, the runs, if it can. The rest go into a heap. */

#include "src/loop/timer.h"

/* Four children a node: half the depth of a binary heap, and siblings share cache lines. */
#define GASYNC_HEAP_ARITY 4
#define GASYNC_HEAP_MIN_CAPACITY 64

/* Repeats the timer's keys, so that comparing touches only the heap. */
typedef struct gasync_timer_entry {
	uint64_t deadline;
	uint64_t sequence;
	gasync_timer *timer;
} gasync_timer_entry;

static zend_always_inline bool gasync_entry_before(const gasync_timer_entry *a, const gasync_timer_entry *b)
{
	return a->deadline != b->deadline ? a->deadline < b->deadline : a->sequence < b->sequence;
}

static zend_always_inline void gasync_heap_put(gasync_timer_entry *heap, size_t index, const gasync_timer_entry *entry)
{
	heap[index] = *entry;
	entry->timer->slot = index + 1;
}

/* Fills the hole at index, moving it up or down until the entry fits. */
static void gasync_heap_settle(size_t index, gasync_timer_entry entry)
{
	gasync_timer_entry *heap = GASYNC_G(timers).heap;
	size_t count = GASYNC_G(timers).heap_count;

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
	timers->heap_capacity = (uint32_t) capacity;
}

static void gasync_heap_insert(gasync_timer *timer)
{
	gasync_timers_state *timers = &GASYNC_G(timers);

	if (UNEXPECTED(timers->heap_count == timers->heap_capacity)) {
		gasync_heap_resize(MAX((size_t) timers->heap_capacity * 2, GASYNC_HEAP_MIN_CAPACITY));
	}
	gasync_heap_settle(timers->heap_count++, (gasync_timer_entry){timer->deadline, timer->sequence, timer});
}

static void gasync_heap_remove(size_t index)
{
	gasync_timers_state *timers = &GASYNC_G(timers);

	if (index != --timers->heap_count) {
		gasync_heap_settle(index, timers->heap[timers->heap_count]);
	} else if (UNEXPECTED(!timers->heap_count && timers->heap_capacity > GASYNC_HEAP_MIN_CAPACITY)) {
		gasync_heap_resize(GASYNC_HEAP_MIN_CAPACITY);
	}
}

static zend_always_inline gasync_timer *gasync_timer_at(gasync_link *link)
{
	return GASYNC_CONTAINER(link, gasync_timer, link);
}

/* The run that ends closest before the deadline, so that each duration keeps to its own; or else an empty one.
 * GASYNC_TIMER_RUNS if there is none. */
static zend_always_inline uint32_t gasync_run_for(uint64_t deadline)
{
	const gasync_timers_state *timers = &GASYNC_G(timers);
	uint32_t best = timers->run_count;
	uint64_t best_gap = deadline + 1;

	for (uint32_t run = 0; run < timers->run_count; run++) {
		/* For a run that ends later, this wraps around to something huge. */
		uint64_t gap = deadline - timers->run_ends[run];

		best = gap < best_gap ? run : best;
		best_gap = MIN(gap, best_gap);
	}
	return best;
}

void gasync_timer_arm(gasync_timer *timer, uint64_t deadline)
{
	gasync_timers_state *timers = &GASYNC_G(timers);

	gasync_timer_disarm(timer);
	timer->deadline = deadline;
	timer->sequence = timers->sequence++;

	uint32_t run = gasync_run_for(deadline);
	if (run < GASYNC_TIMER_RUNS) {
		gasync_list_append(&timers->runs[run], &timer->link);
		timers->run_starts[run] = MIN(timers->run_starts[run], deadline);
		timers->run_ends[run] = deadline;
		timers->run_count = MAX(timers->run_count, run + 1);
	} else {
		gasync_heap_insert(timer);
	}
	timers->count++;
}

static zend_always_inline void gasync_run_remove(gasync_timer *timer)
{
	gasync_timers_state *timers = &GASYNC_G(timers);
	gasync_link *before = timer->link.prev, *after = timer->link.next;
	/* A neighbour that is not a timer is the run itself. */
	size_t first_of = ((uintptr_t) before - (uintptr_t) timers->runs) / sizeof(gasync_link);
	size_t last_of = ((uintptr_t) after - (uintptr_t) timers->runs) / sizeof(gasync_link);

	gasync_unlink(&timer->link);
	if (first_of < GASYNC_TIMER_RUNS) {
		timers->run_starts[first_of] = before == after ? UINT64_MAX : gasync_timer_at(after)->deadline;
		/* It will be touched when this run's turn comes again. */
		__builtin_prefetch(after->next, 1);
	}
	if (last_of < GASYNC_TIMER_RUNS) {
		timers->run_ends[last_of] = before == after ? 0 : gasync_timer_at(before)->deadline;
		while (timers->run_count && gasync_list_empty(&timers->runs[timers->run_count - 1])) {
			timers->run_count--;
		}
	}
}

void gasync_timer_disarm(gasync_timer *timer)
{
	if (timer->next) {
		gasync_run_remove(timer);
	} else if (timer->slot) {
		gasync_heap_remove(timer->slot - 1);
	} else {
		return;
	}
	gasync_timer_init(timer, timer->ops);
	GASYNC_G(timers).count--;
}

/* NULL if no timer is armed. */
static zend_always_inline gasync_timer *gasync_timers_first(void)
{
	gasync_timers_state *timers = &GASYNC_G(timers);
	gasync_timer *first = timers->heap_count ? timers->heap[0].timer : NULL;
	uint64_t deadline = first ? timers->heap[0].deadline : UINT64_MAX - 1;

	for (uint32_t run = 0; run < timers->run_count; run++) {
		gasync_timer *head = gasync_timer_at(timers->runs[run].next);
		uint64_t start = timers->run_starts[run];
		bool earlier = UNEXPECTED(start == deadline) ? !first || head->sequence < first->sequence : start < deadline;

		first = earlier ? head : first;
		deadline = MIN(start, deadline);
	}
	return first;
}

uint64_t gasync_timers_next(void)
{
	const gasync_timer *first = gasync_timers_first();

	return first ? first->deadline : UINT64_MAX;
}

void gasync_timers_fire(void)
{
	if (!GASYNC_G(timers).count) {
		return;
	}

	/* A timer armed during the pass is not due before now, so it sorts after every older one that is due. */
	uint64_t now = gasync_now(), first_new = GASYNC_G(timers).sequence;
	for (gasync_timer *timer; !EG(exception) && (timer = gasync_timers_first());) {
		if (timer->deadline > now || timer->sequence >= first_new) {
			break;
		}
		gasync_timer_disarm(timer);
		timer->ops->fire(timer, now);
	}
}

void gasync_timers_rinit(void)
{
	for (int i = 0; i < GASYNC_TIMER_RUNS; i++) {
		gasync_list_init(&GASYNC_G(timers).runs[i]);
		GASYNC_G(timers).run_starts[i] = UINT64_MAX;
	}
}

void gasync_timers_reset(gasync_reset reason)
{
	gasync_timers_state *timers = &GASYNC_G(timers);

	for (gasync_timer *timer; (timer = gasync_timers_first());) {
		gasync_timer_disarm(timer);
		if (timer->ops->discard) {
			timer->ops->discard(timer, reason);
		}
	}
	if (timers->heap) {
		efree(timers->heap);
		timers->heap = NULL;
		timers->heap_capacity = 0;
	}
}
