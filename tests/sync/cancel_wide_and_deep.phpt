--TEST--
Cancellation reaches 20,000 siblings, and 20,000 nested groups, without recursion
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/../task/skip.inc';
skip_slow();
skip_with_sanitizer();
skip_with_xdebug();
?>
--INI--
memory_limit=-1
fiber.stack_size=128K
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

function nest(int $depth): void
{
    $GLOBALS['entered']++;
    try {
        $depth > 1 ? GAsync::all([fn () => nest($depth - 1)]) : forever();
    } finally {
        $GLOBALS['left']++;
    }
}

foreach ([fn () => GAsync::each(array_fill(0, 20000, 1), 'nest', 20000), fn () => nest(20000)] as $job) {
    $entered = $left = 0;
    $task = GAsync::spawn($job);
    while ($entered < 20000) {
        GAsync::yield();
    }
    $task->cancel();
    attempt($task->await(...));
    var_dump($left);
}
?>
--EXPECT--
CancelledError: The awaited task was cancelled
int(20000)
CancelledError: The awaited task was cancelled
int(20000)
