--TEST--
Cancellation: a write that sent nothing leaves no trace
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = socket_pair();
$filled = fill($socket);
$tasks = array_map(fn ($data) => GAsync::spawn(GAsync::fwrite(...), $socket, $data), ['a', 'b', 'c', 'd']);
GAsync::yield();
$tasks[0]->cancel();
$tasks[2]->cancel();
run_task(fn () => var_dump(substr(read_all($peer, total: $filled + 2), $filled)));
?>
--EXPECT--
string(2) "bd"
