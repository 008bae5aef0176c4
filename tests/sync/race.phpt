--TEST--
race(): gives the first to end, even by failing, and passes over one that is cancelled
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

attempt(fn () => GAsync::race([fn () => forever('loser'), fn () => settle() ?? 'winner']));
attempt(fn () => GAsync::race([fn () => settle() ?? 'late', fn () => throw new Exception('first')]), 'chain');
$task = GAsync::spawn('forever');
GAsync::defer($task->cancel(...));
attempt(fn () => GAsync::race([$task, fn () => settle() ?? 'the one left']));
attempt(fn () => GAsync::race([$task]));
?>
--EXPECT--
loser left
"winner"
Exception: first
"the one left"
CancelledError: An awaited task was cancelled
