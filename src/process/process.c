#include "src/process/process.h"

#include "src/process/child.h"
#include "src/process/classes.h"

#include <poll.h>
#include <signal.h>
#include <sys/syscall.h>
#include <sys/wait.h>

/* Without a pidfd, as under valgrind or when descriptors have run out, the child is looked at this often. */
#define GASYNC_PROCESS_POLL_MS 10

/* Lets go of the process, which has been reaped or is another's child. */
static void gasync_process_forget(gasync_process *process)
{
	int fd = process->watcher.fd;

	process->running = false;
	gasync_unlink(&process->link);
	gasync_timer_disarm(&process->timer);
	gasync_watcher_close(&process->watcher);
	if (fd >= 0) {
		close(fd);
	}
}

static bool gasync_process_reap(gasync_process *process, int options)
{
	pid_t result = -1;

	if (!process->running) {
		return true;
	}
	while (process->forks == gasync_forks && (result = waitpid(process->pid, &process->status, options)) < 0
		&& errno == EINTR) {
	}
	if (result != 0) {
		process->status_known = result > 0;
		gasync_process_forget(process);
	}
	return result != 0;
}

bool gasync_process_check(gasync_process *process)
{
	return !gasync_process_reap(process, WNOHANG);
}

static bool gasync_process_ready(gasync_watcher *watcher, uint32_t events)
{
	gasync_process *process = GASYNC_CONTAINER(watcher, gasync_process, watcher);

	if (gasync_process_check(process)) {
		gasync_process_watch(process, true);
	} else if (process->forks != gasync_forks && process->disowned) {
		process->disowned(process);
	} else {
		process->exited(process);
	}
	return true;
}

static void gasync_process_look(gasync_timer *timer, uint64_t now)
{
	gasync_process_ready(&GASYNC_CONTAINER(timer, gasync_process, timer)->watcher, GASYNC_READ);
}

void gasync_process_watch(gasync_process *process, bool watch)
{
	gasync_timer_disarm(&process->timer);
	if (process->running
		&& (process->watcher.fd < 0 || gasync_watcher_want(&process->watcher, watch ? GASYNC_READ : 0) != 0) && watch) {
		gasync_timer_arm(&process->timer, gasync_now() + GASYNC_PROCESS_POLL_MS * UINT64_C(1000000));
	}
}

bool gasync_process_start(gasync_process *process, gasync_child_main main, void *context, HashTable *kept)
{
	static const gasync_timer_ops timer_ops = {.fire = gasync_process_look};
	pid_t parent = getpid();
	sigset_t all, mask;

	if (!gasync_loop_usable() || !gasync_poll_driver()) {
		return false;
	}

	/* A signal for the child waits until the child has put the parent's handlers aside. */
	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &mask);
	pid_t pid = fork();
	if (pid == 0) {
		gasync_child_run(parent, main, context, kept);
	}

	int error = errno;
	pthread_sigmask(SIG_SETMASK, &mask, NULL);
	if (pid < 0) {
		gasync_throw_runtime("Cannot fork a worker: %s", strerror(error));
		return false;
	}

	process->pid = pid;
	process->forks = gasync_forks;
	process->running = true;
	gasync_watcher_init(&process->watcher, (int) syscall(SYS_pidfd_open, pid, 0), gasync_process_ready);
	gasync_timer_init(&process->timer, &timer_ops);
	gasync_list_append(&GASYNC_G(processes).children, &process->link);
	return true;
}

bool gasync_process_signal(const gasync_process *process, int signal)
{
	siginfo_t info;

	/* If something else has reaped it, the number may be a stranger's by now. */
	return process->running && process->forks == gasync_forks
		&& waitid(P_PID, (id_t) process->pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0
		&& kill(process->pid, signal) == 0;
}

void gasync_process_await(gasync_process *process, uint64_t deadline)
{
	for (uint64_t now; gasync_process_check(process) && (now = gasync_now()) < deadline;) {
		struct pollfd exited = {.fd = process->watcher.fd, .events = POLLIN};

		poll(&exited, 1, (int) MIN((deadline - now) / 1000000 + 1, GASYNC_PROCESS_POLL_MS));
	}
	gasync_process_signal(process, SIGKILL);
	gasync_process_reap(process, 0);
}

zend_string *gasync_process_fate(const gasync_process *process)
{
	if (!process->status_known) {
		return zend_strpprintf(0, "has ended");
	}
	return WIFSIGNALED(process->status) ? zend_strpprintf(0, "was killed by signal %d", WTERMSIG(process->status))
										: zend_strpprintf(0, "exited with code %d", WEXITSTATUS(process->status));
}

/* A forked child only forgets its parent's children, since it can neither signal nor reap them. */
static void gasync_processes_reset(gasync_reset reason)
{
	gasync_link *children = &GASYNC_G(processes).children;

	gasync_fork_managers_reset();
	if (reason == GASYNC_RESET_INIT || gasync_list_empty(children)) {
		return;
	}

	GASYNC_LIST_FOREACH (link, children) {
		gasync_process_signal(GASYNC_CONTAINER(link, gasync_process, link), SIGTERM);
	}
	for (uint64_t deadline = gasync_now() + GASYNC_TERMINATE_TIME; !gasync_list_empty(children);) {
		gasync_process_await(GASYNC_CONTAINER(children->next, gasync_process, link), deadline);
	}
}

/* A forked child may run the loop without GAsync::fork(). Its parent's children lead the list. */
static void gasync_processes_disown(void)
{
	gasync_link *children = &GASYNC_G(processes).children;

	while (!gasync_list_empty(children)) {
		gasync_process *process = GASYNC_CONTAINER(children->next, gasync_process, link);

		if (EXPECTED(process->forks == gasync_forks)) {
			return;
		}
		gasync_unlink(&process->link);
		if (process->disowned) {
			gasync_process_forget(process);
			process->disowned(process);
		}
	}
}

void gasync_process_minit(void)
{
	static const gasync_part part = {.reset = gasync_processes_reset, .tidy = gasync_processes_disown};

	gasync_loop_register(&part);
	gasync_gworker_minit();
	gasync_fork_manager_minit();
	gasync_process_pool_minit();
}

void gasync_process_rinit(void)
{
	gasync_list_init(&GASYNC_G(processes).children);
	gasync_list_init(&GASYNC_G(processes).managers);
}
