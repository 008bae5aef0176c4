--TEST--
A task in a bare Fiber::suspend() is work but no deadlock, and whoever resumes it runs it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$task = GAsync::spawn(function () use (&$fiber) {
    $fiber = Fiber::getCurrent();
    echo Fiber::suspend(), "\n";
    echo Fiber::suspend('to the resumer'), "\n";
    GAsync::delay(0.001);
    attempt(Fiber::suspend(...));
    return 'result';
});
GAsync::runOnce(0, 0);
attempt(GAsync::init(...), 'get_class');
attempt(fn () => $fiber->resume('from the top'));
attempt(fn () => in_task(fn () => $fiber->resume('from a task')));
GAsync::delay(0.002);
settle();
GAsync::usleep(1000, fn () => $fiber->throw(new Exception('from a callback')));
attempt($task->await(...));
?>
--EXPECT--
LogicException
from the top
"to the resumer"
from a task
null
Exception: from a callback
"result"
