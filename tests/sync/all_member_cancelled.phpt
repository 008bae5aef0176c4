--TEST--
all(): a Task that someone else cancels leaves no result, so the call throws
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

$task = GAsync::spawn('forever');
attempt(fn () => GAsync::all([$task, fn () => forever('other'), $task->cancel(...)]));
?>
--EXPECT--
other left
CancelledError: An awaited task was cancelled
