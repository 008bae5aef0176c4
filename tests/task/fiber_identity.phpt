--TEST--
Each task has a Fiber of its own, which ends with it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$map = new WeakMap();
$job = function () use ($map) {
    $fresh = !isset($map[Fiber::getCurrent()]);
    $map[Fiber::getCurrent()] = true;
    return $fresh;
};
attempt(fn () => GAsync::all([$job, $job, $job]));
var_dump(count($map));

$task = GAsync::spawn(function () use (&$fiber) {
    $fiber = Fiber::getCurrent();
    var_dump(get_class($fiber), $fiber->isRunning());
    settle();
    return 'result';
});
GAsync::yield();
var_dump($fiber->isSuspended());
attempt($fiber->start(...), 'get_class');
attempt(fn () => clone $fiber, 'get_class');
$task->await();
in_task($job);
var_dump($fiber->isTerminated(), $fiber->getReturn());
attempt($fiber->resume(...), 'get_class');
attempt((new ReflectionFiber($fiber))->getTrace(...), 'get_class');
?>
--EXPECT--
[true,true,true]
int(0)
string(5) "Fiber"
bool(true)
bool(true)
FiberError
Error
bool(true)
string(6) "result"
FiberError
Error
