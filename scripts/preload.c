/* Preloaded, so that ASan and valgrind can check gasync on a PHP that was built for neither. */

#define _GNU_SOURCE

#include <dlfcn.h>
#include <stdbool.h>
#include <string.h>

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
