--TEST--
GAsync::removeStream(): fails the requests of one direction, and leaves the stream usable
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = socket_pair();
GAsync::async(fn () => attempt('read', fn () => GAsync::fread($socket, 10)));
GAsync::async(fn () => attempt('write', fn () => GAsync::fwrite($socket, payload(1000000))));
GAsync::async(fn () => attempt('queued write', fn () => GAsync::fwrite($socket, 'x')));
GAsync::runOnce(0, 0);
GAsync::removeStream($socket, GAsync::STREAM_WRITE);
fwrite($peer, 'data');
GAsync::run(3600);

drain($peer);
run_task(fn () => attempt('later write', fn () => GAsync::fwrite($socket, 'later')));
var_dump(drain($peer));
?>
--EXPECT--
write: RuntimeException
queued write: RuntimeException
read: "data"
later write: 5
string(5) "later"
