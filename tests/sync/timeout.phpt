--TEST--
timeout(): passes on the result or the failure, or cancels everything under the body
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

attempt(fn () => GAsync::timeout(1000, fn () => GAsync::yield() ?? 'result'));
attempt(fn () => GAsync::timeout(1000, fn () => throw new Exception('failure')));
in_task(function () {
    $start = GAsync::now();
    attempt(fn () => GAsync::timeout(0.005, fn () => GAsync::all(['forever', 'forever'])), 'chain');
    var_dump(GAsync::now() - $start >= 0.005);
    attempt(fn () => GAsync::yield() ?? 'the task goes on');
});
attempt(fn () => GAsync::timeout(-1, 'time'), 'get_class');
attempt(fn () => GAsync::timeout(NAN, 'time'), 'get_class');
attempt(fn () => GAsync::timeout(PHP_INT_MAX, fn () => GAsync::delay(0.001) ?? 'not early'));
GAsync::run();
?>
--EXPECT--
"result"
Exception: failure
TimeoutException: Timed out after 0.005 s <- CancelledError: The task was cancelled
bool(true)
"the task goes on"
InvalidArgumentException
InvalidArgumentException
"not early"
