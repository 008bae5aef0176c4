#include "src/coroutine/coroutine.h"
#include "src/io/io.h"
#include "src/loop/drivers/driver.h"
#include "src/net/net.h"
#include "src/net/resolver.h"
#include "src/process/process.h"
#include "src/sync/sync.h"
#include "src/task/task.h"
#include "src/task/worker.h"

#include "ext/standard/info.h"

ZEND_DECLARE_MODULE_GLOBALS(gasync)

/* clang-format off */
PHP_INI_BEGIN()
	PHP_INI_ENTRY("gasync.dns_servers", "", PHP_INI_ALL, NULL)
PHP_INI_END()
/* clang-format on */

static PHP_GINIT_FUNCTION(gasync)
{
#if defined(ZTS) && defined(COMPILE_DL_GASYNC)
	ZEND_TSRMLS_CACHE_UPDATE();
#endif
	memset(gasync_globals, 0, sizeof(*gasync_globals));
}

static PHP_MINIT_FUNCTION(gasync)
{
	if (type == MODULE_TEMPORARY) {
		php_error_docref(NULL, E_WARNING, "gasync cannot be loaded with dl(); use extension=gasync.so");
		return FAILURE;
	}

	REGISTER_INI_ENTRIES();
	gasync_loop_minit();
	gasync_task_minit();
	gasync_sync_minit();
	gasync_coroutine_minit();
	gasync_io_minit();
	gasync_net_minit();
	gasync_process_minit();
	return SUCCESS;
}

static PHP_MSHUTDOWN_FUNCTION(gasync)
{
	if (type != MODULE_TEMPORARY) {
		gasync_task_mshutdown();
		UNREGISTER_INI_ENTRIES();
	}
	return SUCCESS;
}

static PHP_RINIT_FUNCTION(gasync)
{
	memset(ZEND_MODULE_GLOBALS_BULK(gasync), 0, sizeof(zend_gasync_globals));
	gasync_loop_rinit();
	gasync_task_rinit();
	gasync_sync_rinit();
	gasync_coroutine_rinit();
	gasync_io_rinit();
	gasync_net_rinit();
	gasync_process_rinit();
	return SUCCESS;
}

static PHP_RSHUTDOWN_FUNCTION(gasync)
{
	gasync_loop_rshutdown();
	return SUCCESS;
}

static ZEND_MODULE_POST_ZEND_DEACTIVATE_D(gasync)
{
	gasync_workers_post_deactivate();
	return SUCCESS;
}

static void gasync_info_library(const gasync_driver *driver)
{
	php_info_print_table_row(2, driver->library, driver->version ? driver->version() : "not built in");
}

static PHP_MINFO_FUNCTION(gasync)
{
	php_info_print_table_start();
	php_info_print_table_row(2, "gasync support", "enabled");
	php_info_print_table_row(2, "Version", PHP_GASYNC_VERSION);
	gasync_info_library(&gasync_driver_libevent);
	gasync_info_library(&gasync_driver_libev);
	php_info_print_table_row(2, "c-ares", gasync_resolver_version() ? gasync_resolver_version() : "not built in");
	php_info_print_table_end();
	DISPLAY_INI_ENTRIES();
}

static const zend_module_dep gasync_deps[] = {ZEND_MOD_REQUIRED("spl") ZEND_MOD_END};

zend_module_entry gasync_module_entry = {
	STANDARD_MODULE_HEADER_EX,
	NULL,
	gasync_deps,
	"gasync",
	NULL,
	PHP_MINIT(gasync),
	PHP_MSHUTDOWN(gasync),
	PHP_RINIT(gasync),
	PHP_RSHUTDOWN(gasync),
	PHP_MINFO(gasync),
	PHP_GASYNC_VERSION,
	PHP_MODULE_GLOBALS(gasync),
	PHP_GINIT(gasync),
	NULL,
	ZEND_MODULE_POST_ZEND_DEACTIVATE_N(gasync),
	STANDARD_MODULE_PROPERTIES_EX,
};

#ifdef COMPILE_DL_GASYNC
# ifdef ZTS
ZEND_TSRMLS_CACHE_DEFINE()
# endif
ZEND_GET_MODULE(gasync)
#endif
