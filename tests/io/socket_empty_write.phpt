--TEST--
Sockets: an empty write ends when its turn comes, even on a full socket
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = socket_pair();
fill($socket);
GAsync::fwrite($socket, '', fn ($count) => print("first: $count\n"));
GAsync::run(3600);

$blocked = GAsync::spawn(fn () => GAsync::fwrite($socket, 'x'));
GAsync::yield();
GAsync::fwrite($socket, '', fn ($count) => print("second: $count\n"));
var_dump(count_turns() < 10);
$blocked->cancel();
GAsync::run(3600);
?>
--EXPECT--
first: 0
bool(true)
second: 0
