--TEST--
cancel(): a task that has not started never runs, and lets go of its arguments
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$task = GAsync::spawn(fn () => print("ran\n"), new Noisy('argument'));
$task->cancel();
var_dump($task->isDone());
$task->cancel();
attempt($task->await(...));
GAsync::init();

$task = GAsync::spawn(fn () => 'result');
GAsync::run();
$task->cancel();
attempt($task->await(...));
?>
--EXPECT--
argument freed
bool(true)
CancelledError: The awaited task was cancelled
"result"
