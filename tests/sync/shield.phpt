--TEST--
shield(): lets clean-up wait in a cancelled task, which is cancelled again afterwards
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

$task = GAsync::spawn(function () {
    try {
        forever();
    } finally {
        attempt(fn () => GAsync::shield(fn () => GAsync::all([fn () => GAsync::delay(0.001) ?? 'cleaned up'])));
        attempt(fn () => GAsync::shield(fn () => GAsync::timeout(0.001, 'forever')));
        attempt((new Fiber(fn () => attempt(fn () => GAsync::shield(fn () => settle() ?? 'in a Fiber'))))->start(...));
        attempt(GAsync::yield(...));
    }
});
settle();
$task->cancel();
attempt($task->await(...));
?>
--EXPECT--
["cleaned up"]
TimeoutException: Timed out after 0.001 s
"in a Fiber"
null
CancelledError: The task was cancelled
CancelledError: The awaited task was cancelled
