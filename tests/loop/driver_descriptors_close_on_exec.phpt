--TEST--
Drivers: the loop's own descriptors are closed on exec
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$before = descriptors();
GAsync::async(fn () => GAsync::signal(SIGUSR1));
GAsync::runOnce(0, 1000);

$own = array_diff(descriptors(), $before);
$inherited = array_filter($own, function ($number) {
    preg_match('/^flags:\s*(\d+)/m', file_get_contents("/proc/self/fdinfo/$number"), $flags);
    return !(octdec($flags[1]) & 0o2000000);
});
var_dump(count($own) > 0, count($inherited));
?>
--EXPECT--
bool(true)
int(0)
