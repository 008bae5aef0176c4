--TEST--
Sockets: data or a hang-up that nobody waits for does not wake the loop, and is not lost
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = readable_socket();
run_task(fn () => GAsync::fread($socket, 65536));
fwrite($peer, 'later');
fclose($peer);
var_dump(count_turns() < 10);
run_task(fn () => var_dump(read_all($socket)));
?>
--EXPECT--
bool(true)
string(5) "later"
