--TEST--
One exception that several members throw is not chained to itself
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

$error = new Exception('shared');
$task = GAsync::spawn(fn () => settle() ?? throw $error);
$job = fn () => GAsync::shield($task->await(...));
attempt(fn () => GAsync::all([$job, $job, $job]), 'chain');
?>
--EXPECT--
Exception: shared
