--TEST--
Cancellation: a cancelled read consumes nothing, and leaves its place in line at once
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = socket_pair();
attempt('timeout', fn () => GAsync::timeout(0.001, fn () => GAsync::fread($socket, 10)));
GAsync::run(3600);

$tasks = array_map(fn () => GAsync::spawn(fn () => GAsync::fread($socket, 2)), range(0, 3));
GAsync::yield();
fwrite($peer, 'aabbcc');
$tasks[0]->cancel();
$tasks[2]->cancel();
foreach ($tasks as $index => $task) {
    attempt("read $index", $task->await(...));
}
var_dump(drain($socket));
?>
--EXPECT--
timeout: TimeoutException
read 0: CancelledError
read 1: "aa"
read 2: CancelledError
read 3: "bb"
string(2) "cc"
