/* Preloaded, so that ASan and valgrind can check gasync on a PHP that was built for neither. */

#define _GNU_SOURCE

#include <dlfcn.h>
#include <errno.h>
#include <stdbool.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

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

#ifndef MADV_GUARD_INSTALL
# define MADV_GUARD_INSTALL 102
#endif

/* Valgrind knows nothing of guard markers, and crashes on one when it walks a stack. Refuse, as older kernels do. */
int madvise(void *addr, size_t len, int advice)
{
	if (advice == MADV_GUARD_INSTALL) {
		errno = EINVAL;
		return -1;
	}
	return (int) syscall(SYS_madvise, addr, len, advice);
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
