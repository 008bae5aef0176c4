#ifndef PHP_GASYNC_H
#define PHP_GASYNC_H

#include "php.h"

extern zend_module_entry gasync_module_entry;
#define phpext_gasync_ptr &gasync_module_entry

#define PHP_GASYNC_VERSION "0.1.0"

#if defined(ZTS) && defined(COMPILE_DL_GASYNC)
ZEND_TSRMLS_CACHE_EXTERN()
#endif

#endif
