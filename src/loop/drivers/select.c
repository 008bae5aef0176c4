/* The kernel takes bit sets of any length. Only fd_set and its macros stop at FD_SETSIZE, so they are not used. */

#include "src/loop/drivers/driver.h"

#include <sys/select.h>

#define GASYNC_WORD_BITS (sizeof(unsigned long) * CHAR_BIT)

enum {
	GASYNC_WANT_READ,
	GASYNC_WANT_WRITE,
	GASYNC_READY_READ,
	GASYNC_READY_WRITE,
	GASYNC_SET_COUNT,
};

typedef struct gasync_select {
	unsigned long *sets[GASYNC_SET_COUNT];
	size_t capacities[GASYNC_SET_COUNT];
	size_t words; /* In use. */
} gasync_select;

static void gasync_select_reserve(gasync_select *select, size_t word)
{
	for (int i = 0; i < GASYNC_SET_COUNT; i++) {
		select->sets[i] = gasync_array_grow(select->sets[i], &select->capacities[i], word, sizeof(unsigned long));
	}
}

static void *gasync_select_open(void)
{
	gasync_select *select = ecalloc(1, sizeof(*select));

	gasync_select_reserve(select, 0);
	return select;
}

static void gasync_select_close(void *backend, bool inherited)
{
	gasync_select *select = backend;

	for (int i = 0; i < GASYNC_SET_COUNT; i++) {
		efree(select->sets[i]);
	}
	efree(select);
}

static int gasync_select_watch(void *backend, int fd, uint32_t before, uint32_t events)
{
	gasync_select *select = backend;
	size_t word = (size_t) fd / GASYNC_WORD_BITS;
	unsigned long bit = 1UL << ((size_t) fd % GASYNC_WORD_BITS);

	gasync_select_reserve(select, word);

	unsigned long *read = select->sets[GASYNC_WANT_READ], *write = select->sets[GASYNC_WANT_WRITE];
	read[word] = events & GASYNC_READ ? read[word] | bit : read[word] & ~bit;
	write[word] = events & GASYNC_WRITE ? write[word] | bit : write[word] & ~bit;

	select->words = MAX(select->words, word + 1);
	while (select->words && !read[select->words - 1] && !write[select->words - 1]) {
		select->words--;
	}
	return 0;
}

static int gasync_select_poll(void *backend, uint64_t timeout)
{
	gasync_select *select = backend;
	unsigned long *read = select->sets[GASYNC_READY_READ], *write = select->sets[GASYNC_READY_WRITE];
	size_t words = select->words;
	struct timespec limit = gasync_timespec(timeout);

	memcpy(read, select->sets[GASYNC_WANT_READ], words * sizeof(*read));
	memcpy(write, select->sets[GASYNC_WANT_WRITE], words * sizeof(*write));
	if (pselect((int) (words * GASYNC_WORD_BITS), (fd_set *) read, (fd_set *) write, NULL, &limit, NULL) < 0) {
		return errno == EINTR ? 0 : -errno;
	}

	for (size_t word = 0; word < words; word++) {
		for (unsigned long rest = read[word] | write[word]; rest; rest &= rest - 1) {
			int bit = __builtin_ctzl(rest);
			uint32_t events = (read[word] >> bit & 1 ? GASYNC_READ : 0) | (write[word] >> bit & 1 ? GASYNC_WRITE : 0);

			gasync_driver_report((int) (word * GASYNC_WORD_BITS) + bit, events);
		}
	}
	return 0;
}

const gasync_driver gasync_driver_select = {
	.name = "GStream",
	.open = gasync_select_open,
	.close = gasync_select_close,
	.watch = gasync_select_watch,
	.poll = gasync_select_poll,
};
