--TEST--
A top-level wait runs the loop until its own result is in, whatever stop() says
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

$other = GAsync::spawn('forever', 'other');
$timer = new GTimer(1e9, false);
attempt(fn () => in_task(function () {
    GAsync::stop();
    GAsync::delay(0.001);
    attempt(GAsync::run(...));
    return 'mine';
}));
var_dump($other->isDone());

$fiber = new Fiber(fn () => Fiber::suspend(GAsync::all([fn () => GAsync::yield() ?? 'in a plain Fiber'])));
attempt($fiber->start(...));
$other->cancel();
$timer->stop();
GAsync::run();
?>
--EXPECT--
LogicException: The loop is already running
"mine"
bool(false)
["in a plain Fiber"]
other left
