--TEST--
timeout(): nested deadlines blame the one that passed, and the outer one if both have
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, TimeoutException};

require __DIR__ . '/../task/helpers.inc';

function nested(float $outer, float $inner, callable $body): mixed
{
    return GAsync::timeout($outer, function () use ($inner, $body) {
        try {
            return GAsync::timeout($inner, $body);
        } catch (TimeoutException) {
            return 'inner';
        }
    });
}

attempt(fn () => nested(1000, 0.001, 'forever'));
attempt(fn () => nested(0.002, 1000, 'forever'));
attempt(fn () => nested(0.003, 0.001, fn () => usleep(5000) ?? forever()));

$task = GAsync::spawn(fn () => attempt(fn () => GAsync::timeout(1000, 'forever')));
settle();
$task->cancel();
$task->await();
?>
--EXPECT--
"inner"
TimeoutException: Timed out after 0.002 s
TimeoutException: Timed out after 0.003 s
CancelledError: The task was cancelled
