--TEST--
await(): a task cannot wait for itself
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$task = GAsync::spawn(function () use (&$task) {
    attempt($task->await(...));
    attempt(fn () => GAsync::all([$task]));
});
$task->await();
?>
--EXPECT--
LogicException: A task cannot await itself
LogicException: A task cannot await itself
