--TEST--
Loop: callbacks and tasks that requeue themselves do not starve timers or streams
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

foreach (['defer', 'async'] as $method) {
    [$socket, $peer] = readable_socket();
    $left = 2;
    $done = function () use (&$left) {
        $left--;
    };
    $again = function () use (&$again, &$left, $method) {
        if ($left) {
            GAsync::$method($again);
        }
    };
    $again();
    GAsync::fread($socket, 1, $done);
    new GTimer(2000, false, $done);
    GAsync::run(3600);
    echo "$method: $left left\n";
}
?>
--EXPECT--
defer: 0 left
async: 0 left
