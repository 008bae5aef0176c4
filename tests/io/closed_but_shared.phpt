--TEST--
Native fclose(): a socket that a subprocess still holds no longer wakes the loop
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = socket_pair();
$process = proc_open(['cat'], [0 => ['pipe', 'r'], 3 => $socket], $pipes);
GAsync::addStream($socket, GAsync::STREAM_READ, new Watcher(say('never')));
GAsync::runOnce(0, 0);
fclose($socket);
fwrite($peer, 'x');

[$new, $newPeer] = socket_pair();
GAsync::addStream($new, GAsync::STREAM_READ, new Watcher(say('never')));
var_dump(count_turns() < 10);
proc_close($process);
?>
--EXPECT--
bool(true)
