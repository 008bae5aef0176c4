PHP_ARG_ENABLE([gasync],
  [whether to enable gasync],
  [AS_HELP_STRING([--enable-gasync], [Enable gasync])],
  [yes])

PHP_ARG_WITH([libev],
  [whether gasync uses libev],
  [AS_HELP_STRING([--with-libev], [Require libev for the GEV driver; --without-libev refuses it (default: detect)])],
  [auto],
  [no])

PHP_ARG_WITH([libevent],
  [whether gasync uses libevent],
  [AS_HELP_STRING([--with-libevent],
    [Require libevent for the GEVENT driver; --without-libevent refuses it (default: detect)])],
  [auto],
  [no])

PHP_ARG_WITH([cares],
  [whether gasync uses c-ares],
  [AS_HELP_STRING([--with-cares],
    [Require c-ares, to resolve names without blocking; --without-cares refuses it (default: detect)])],
  [auto],
  [no])

dnl GASYNC_LIBRARY(name, choice, header, library, function, macro)
AC_DEFUN([GASYNC_LIBRARY], [
  gasync_found=no
  AS_IF([test "$2" != no], [AC_CHECK_HEADER([$3], [AC_CHECK_LIB([$4], [$5], [gasync_found=yes])])])
  AS_IF([test "$gasync_found" = yes], [
    AC_DEFINE([$6], [1], [Define to 1 if gasync is built with $1.])
    GASYNC_SHARED_LIBADD="$GASYNC_SHARED_LIBADD -l$4"
  ], [test "$2" = yes], [AC_MSG_ERROR([$1 was required, but <$3> or lib$4 is missing])])
  gasync_summary="$gasync_summary
  $1: $gasync_found"
])

if test "$PHP_GASYNC" != no; then
  AC_CHECK_HEADER([sys/epoll.h],, [AC_MSG_ERROR([gasync needs Linux])])

  dnl libev may export libevent's older symbols, so libevent must come first.
  GASYNC_LIBRARY([libevent], [$PHP_LIBEVENT], [event2/event.h], [event_core], [event_base_new_with_config],
    [GASYNC_HAVE_LIBEVENT])
  GASYNC_LIBRARY([libev], [$PHP_LIBEV], [ev.h], [ev], [ev_loop_new], [GASYNC_HAVE_LIBEV])
  GASYNC_LIBRARY([c-ares], [$PHP_CARES], [ares.h], [cares], [ares_getaddrinfo], [GASYNC_HAVE_CARES])
  PHP_SUBST([GASYNC_SHARED_LIBADD])

  gasync_sources=$(cd "PHP_EXT_SRCDIR([gasync])" && echo gasync.c src/*.c src/*/*.c src/*/*/*.c)
  PHP_NEW_EXTENSION([gasync], [$gasync_sources], [$ext_shared],,
    [-D_GNU_SOURCE -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1 -fvisibility=hidden -fno-plt])
  for gasync_source in $gasync_sources; do
    gasync_dir=$(dirname "$gasync_source")
    PHP_ADD_BUILD_DIR([$ext_builddir/$gasync_dir])
  done
  PHP_ADD_EXTENSION_DEP([gasync], [spl])

  AC_CONFIG_COMMANDS_POST([AC_MSG_NOTICE([gasync's optional libraries:$gasync_summary])])
fi
