--TEST--
spawn(): queues the job with its arguments, and await() gives its result every time
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$task = GAsync::spawn(function (int $a, int $b = 0, int $c = 0) {
    echo "running\n";
    return [$a, $b, $c];
}, 1, c: 3);
echo "queued\n";
var_dump($task->isDone());
attempt($task->await(...));
attempt($task->await(...));
var_dump($task->isDone());
attempt(GAsync::spawn(fn (int $a) => $a, 'text')->await(...), 'get_class');
attempt(GAsync::spawn(fn () => 1, unknown: 1)->await(...));
?>
--EXPECT--
queued
bool(false)
running
[1,0,3]
[1,0,3]
bool(true)
TypeError
Error: Unknown named parameter $unknown
