--TEST--
Sockets: when the peer dies with writes queued each fails once, and the loop is quiet
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = socket_pair();
foreach (['first', 'second'] as $name) {
    GAsync::async(fn () => attempt($name, fn () => GAsync::fwrite($socket, payload(1000000)), 'Broken pipe'));
}
GAsync::usleep(1000, fn () => fclose($peer));
GAsync::run(3600);
var_dump(count_turns() < 10);
?>
--EXPECT--
first: RuntimeException
second: RuntimeException
bool(true)
