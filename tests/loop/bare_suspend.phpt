--TEST--
Loop: a task in a bare Fiber::suspend() is work until it is resumed and ends
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

GAsync::async(function () use (&$fiber) {
    $fiber = Fiber::getCurrent();
    echo Fiber::suspend(), "\n";
    GAsync::usleep(0);
    echo "ended\n";
});
GAsync::runOnce(0, 1000);
attempt('init', fn () => GAsync::init());
new GTimer(1000, false, fn () => $fiber->resume('resumed'));
GAsync::run();
attempt('init', fn () => GAsync::init());
?>
--EXPECT--
init: LogicException
resumed
ended
init: null
