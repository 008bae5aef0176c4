--TEST--
A wait inside nested Fibers parks the whole task; the contract's calls refuse there
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$task = GAsync::spawn(function () use (&$inner) {
    $outer = new Fiber(function () use (&$inner) {
        $inner = new Fiber(function () {
            attempt(fn () => GAsync::usleep(0), 'get_class');
            settle();
            attempt(fn () => GAsync::timeout(0.001, 'forever'));
            echo Fiber::suspend(GAsync::map([1, 2], fn ($i) => $i * 2)), "\n";
            GAsync::yield();
        });
        Fiber::suspend($inner->start());
    });
    attempt($outer->start(...));
    $inner->resume('resumed by the task');
    $outer->resume();
    return [$inner->isTerminated(), $outer->isTerminated()];
});
GAsync::yield();
attempt($inner->resume(...), 'get_class');
attempt($task->await(...));
?>
--EXPECT--
LogicException
FiberError
TimeoutException: Timed out after 0.001 s
[2,4]
resumed by the task
[true,true]
