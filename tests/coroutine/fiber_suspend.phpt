--TEST--
A coroutine cannot suspend the Fiber that resumed it, but may run Fibers of its own
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

function suspending(): Generator
{
    attempt(Fiber::suspend(...));
    attempt((new Fiber(fn () => Fiber::suspend('own Fiber')))->start(...));
    yield;
}

$spawn = fn () => Coroutine::spawn(suspending());
in_task($spawn);
$inFiber = function () use ($spawn) {
    $fiber = new Fiber(fn () => $spawn() && Fiber::suspend());
    $fiber->start();
    GAsync::yield();
    $fiber->resume();
};
in_task($inFiber);
$inFiber();
?>
--EXPECT--
FiberError: Cannot suspend a Fiber from a callback or a generator coroutine that it is running
"own Fiber"
FiberError: Cannot suspend a Fiber from a callback or a generator coroutine that it is running
"own Fiber"
FiberError: Cannot suspend a Fiber from a callback or a generator coroutine that it is running
"own Fiber"
