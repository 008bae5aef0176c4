--TEST--
Native fclose(): requests fail and watchers are dropped uncalled, without a wait
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GStream};

require __DIR__ . '/streams.inc';

[$quiet, $quietPeer] = socket_pair();
[$socket, $peer] = socket_pair();
[$watched, $watchedPeer] = readable_socket();
fill($socket);
$memory = memory_stream('data');
$watchedMemory = memory_stream('data');

GAsync::addStream($quiet, GAsync::STREAM_READ, new GStream());
GAsync::async(fn () => attempt('socket read', fn () => GAsync::fread($socket, 1)));
GAsync::async(fn () => attempt('socket write', fn () => GAsync::fwrite($socket, 'x')));
GAsync::defer(fn () => fclose($socket));
GAsync::runOnce(3600);

GAsync::async(fn () => attempt('memory read', fn () => GAsync::fread($memory, 1)));
GAsync::defer(fn () => fclose($memory));
GAsync::runOnce(3600);

GAsync::addStream($watched, null, new Watcher(say('never')));
GAsync::addStream($watchedMemory, null, new Watcher(say('never')));
array_map(fclose(...), [$watched, $watchedMemory, $quiet]);
GAsync::run(3600);
echo "no work left\n";
?>
--EXPECT--
socket read: RuntimeException
socket write: RuntimeException
memory read: RuntimeException
no work left
