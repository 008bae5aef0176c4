/* Preloaded, so that ASan and valgrind can check gasync on a PHP that was built for neither. */

#define _GNU_SOURCE

#include <dlfcn.h>
#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>

static bool gasync_loaded;

/* PHP opens extensions with RTLD_DEEPBIND, which would bypass this library and ASan's malloc. */
void *dlopen(const char *file, int mode)
{
	void *(*next)(const char *, int) = dlsym(RTLD_NEXT, "dlopen");

	if (file && strstr(file, "gasync.so")) {
		gasync_loaded = true;
	}
	return next(file, mode & ~RTLD_DEEPBIND);
}

/* Valgrind has no pidfd_open(), and its complaint would fail the test. Refuse quietly. */
long syscall(long number, ...)
{
	long (*next)(long, ...) = dlsym(RTLD_NEXT, "syscall");
	long a[6];
	va_list arguments;

	if (number == SYS_pidfd_open && getenv("VALGRIND_OPTS")) {
		errno = ENOSYS;
		return -1;
	}
	va_start(arguments, number);
	for (int i = 0; i < 6; i++) {
		a[i] = va_arg(arguments, long);
	}
	va_end(arguments);
	return next(number, a[0], a[1], a[2], a[3], a[4], a[5]);
}

/* PHP does not announce its fiber switches, so ASan would clean up the wrong stack on longjmp(). There is nothing to
 * clean up, since detect_stack_use_after_return keeps the checked variables off the real stack. */
void __asan_handle_no_return(void)
{
}

/* The other programs that a test starts inherit LD_PRELOAD; their leaks are not ours. */
int __lsan_is_turned_off(void)
{
	return !gasync_loaded;
}
