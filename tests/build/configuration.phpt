--TEST--
scripts/test really runs the configuration that was asked for
--EXTENSIONS--
gasync
--SKIPIF--
<?php
if (getenv('GASYNC_TEST_PHP_ARGS') === false) {
    die('skip only under scripts/test');
}
?>
--FILE--
<?php
use GaragLib\GAsync\GAsync;

$maps = file_get_contents('/proc/self/maps');
$with = getenv('GASYNC_TEST_WITH');
$flavour = getenv('GASYNC_FLAVOUR');

var_dump(str_ends_with(GAsync::getDriver()::class, '\\' . getenv('GASYNC_DRIVER')));
var_dump(($with === 'jit') === (function_exists('opcache_get_status') && (opcache_get_status()['jit']['on'] ?? false)));
var_dump(($with === 'xdebug') === (function_exists('xdebug_info') && xdebug_info('mode')));
var_dump(($with === 'valgrind') === str_contains($maps, 'memcheck'));
var_dump(($flavour === 'asan') === str_contains($maps, 'libubsan'));
var_dump($flavour !== 'minimal' || !preg_match('/libev(ent_core)?[.-]/', $maps));
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
bool(true)
bool(true)
