#include "src/loop/signal.h"

#include "src/loop/watcher.h"

#include <signal.h>
#include <sys/eventfd.h>

typedef struct gasync_signals {
	gasync_link waits;
	gasync_watcher wake;
	uint32_t users[GASYNC_MAX_SIGNAL + 1];
	struct sigaction earlier[GASYNC_MAX_SIGNAL + 1];
} gasync_signals;

/* A handler belongs to the process and cannot reach module globals, so these two live here. */
static uint64_t gasync_signals_arrived;
static volatile sig_atomic_t gasync_signals_fd = -1;

static void gasync_signal_handler(int number)
{
	int saved_errno = errno;

	__atomic_fetch_or(&gasync_signals_arrived, GASYNC_SIGNAL_BIT(number), __ATOMIC_SEQ_CST);
	/* The signal may come between the loop's last look and its wait. */
	eventfd_write(gasync_signals_fd, 1);
	errno = saved_errno;
}

bool gasync_signal_catchable(zend_long number)
{
	struct sigaction current;

	return number >= 1 && number <= GASYNC_MAX_SIGNAL && number != SIGKILL && number != SIGSTOP
		&& sigaction((int) number, NULL, &current) == 0;
}

static uint64_t gasync_signals_of(const gasync_wait *wait)
{
	return (uint64_t) Z_LVAL(wait->value);
}

static void gasync_signal_withdraw(gasync_wait *wait)
{
	gasync_signals *signals = GASYNC_G(signals);

	for (uint64_t rest = gasync_signals_of(wait); rest; rest &= rest - 1) {
		int number = __builtin_ctzll(rest) + 1;
		struct sigaction current;

		/* A handler that the program installed meanwhile stays. */
		if (--signals->users[number] == 0 && sigaction(number, NULL, &current) == 0
			&& current.sa_handler == gasync_signal_handler) {
			sigaction(number, &signals->earlier[number], NULL);
		}
	}
	if (gasync_list_empty(&signals->waits)) {
		gasync_watcher_want(&signals->wake, 0);
	}
}

const gasync_wait_kind gasync_wait_signal = {
	.name = "a signal", .withdraw = gasync_signal_withdraw, .hands_over = true};

bool gasync_signals_deliver(void)
{
	gasync_signals *signals = GASYNC_G(signals);
	uint64_t delivered = 0;

	if (EXPECTED(!signals)) {
		return false;
	}

	/* A signal that no wait takes, because it came together with another, is kept for the next wait. */
	uint64_t arrived = __atomic_load_n(&gasync_signals_arrived, __ATOMIC_SEQ_CST);
	for (gasync_link *link = signals->waits.next, *next; arrived && link != &signals->waits; link = next) {
		gasync_wait *wait = GASYNC_CONTAINER(link, gasync_wait, job.link);
		uint64_t matching = arrived & gasync_signals_of(wait);

		next = link->next;
		if (matching) {
			int number = __builtin_ctzll(matching) + 1;

			delivered |= GASYNC_SIGNAL_BIT(number);
			gasync_unlink(link);
			gasync_signal_withdraw(wait);
			ZVAL_LONG(&wait->value, number);
			gasync_wait_complete(wait, GASYNC_WAIT_DONE);
		}
	}
	__atomic_fetch_and(&gasync_signals_arrived, ~delivered, __ATOMIC_SEQ_CST);
	return delivered != 0;
}

/* The loop looks for signals around every wait, so this has only to quieten the descriptor. */
static bool gasync_signals_woken(gasync_watcher *watcher, uint32_t events)
{
	eventfd_t count;

	return eventfd_read(watcher->fd, &count) == 0;
}

static int gasync_signals_listen(void)
{
	if (!gasync_poll_driver()) {
		return -EINVAL;
	}
	if (!GASYNC_G(signals)) {
		int fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);

		if (fd < 0) {
			return -errno;
		}
		GASYNC_G(signals) = ecalloc(1, sizeof(gasync_signals));
		gasync_list_init(&GASYNC_G(signals)->waits);
		gasync_watcher_init(&GASYNC_G(signals)->wake, fd, gasync_signals_woken);
		gasync_signals_fd = fd;
	}
	return gasync_watcher_want(&GASYNC_G(signals)->wake, GASYNC_READ);
}

void gasync_signal_start(gasync_wait *wait, uint64_t numbers)
{
	struct sigaction ours = {.sa_handler = gasync_signal_handler, .sa_flags = SA_RESTART};
	int error = gasync_signals_listen();

	if (error) {
		gasync_wait_fail(wait, gasync_watcher_error(error));
		return;
	}

	gasync_signals *signals = GASYNC_G(signals);
	ZVAL_LONG(&wait->value, (zend_long) numbers);
	gasync_line_join(&signals->waits, wait);
	for (uint64_t rest = numbers; rest; rest &= rest - 1) {
		int number = __builtin_ctzll(rest) + 1;
		struct sigaction earlier;

		signals->users[number]++;
		if (sigaction(number, &ours, &earlier) == 0 && earlier.sa_handler != gasync_signal_handler) {
			signals->earlier[number] = earlier;
		}
	}
}

void gasync_signals_reset(void)
{
	gasync_signals *signals = GASYNC_G(signals);

	if (!signals) {
		return;
	}
	for (gasync_wait *wait; (wait = gasync_line_first(&signals->waits));) {
		gasync_wait_discard(wait, GASYNC_RESET_DROP);
	}

	int fd = signals->wake.fd;
	gasync_signals_fd = -1;
	gasync_signals_arrived = 0;
	gasync_watcher_close(&signals->wake);
	close(fd);
	efree(signals);
	GASYNC_G(signals) = NULL;
}

static zend_uchar gasync_result_type(const char *name, uint32_t argc, zval *argv)
{
	zend_function *function = zend_hash_str_find_ptr(CG(function_table), name, strlen(name));
	zval result;

	ZVAL_UNDEF(&result);
	if (function) {
		zend_call_known_function(function, NULL, NULL, &result, argc, argv, NULL);
	}

	zend_uchar type = Z_TYPE(result);
	zval_ptr_dtor(&result);
	return type;
}

bool gasync_signals_handled_in_php(void)
{
	if (gasync_result_type("pcntl_async_signals", 0, NULL) != IS_TRUE) {
		return false;
	}
	/* pcntl_signal_get_handler() refuses real-time signals on some versions, so ask the kernel about those. */
	for (int number = 1; number <= SIGRTMAX; number++) {
		struct sigaction current;
		zval argument;

		ZVAL_LONG(&argument, number);
		if (number < 32 ? gasync_result_type("pcntl_signal_get_handler", 1, &argument) > IS_LONG
						: sigaction(number, NULL, &current) == 0 && current.sa_handler != SIG_DFL
					&& current.sa_handler != SIG_IGN) {
			return true;
		}
	}
	return false;
}
