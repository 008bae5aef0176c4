--TEST--
Watchers: a direction has a watcher or requests, and a refusal changes nothing
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GStream};

require __DIR__ . '/streams.inc';

[$socket, $peer] = socket_pair();
GAsync::addStream($socket, GAsync::STREAM_READ, new GStream());
attempt('read', fn () => GAsync::fread($socket, 1, say('never')));
attempt('still blocking', fn () => stream_get_meta_data($socket)['blocked']);
GAsync::fwrite($socket, 'other direction', var_dump(...));
GAsync::runOnce(0, 0);
GAsync::removeStream($socket);

GAsync::addStream($socket, GAsync::STREAM_WRITE, new GStream());
attempt('write', fn () => GAsync::fwrite($socket, '', say('never')));
GAsync::removeStream($socket);

GAsync::fread($socket, 10, var_dump(...));
attempt('watch reads', fn () => GAsync::addStream($socket, GAsync::STREAM_READ, new Watcher(say('never'))));
attempt('watch both', fn () => GAsync::addStream($socket, null, new Watcher(say('never'))));
fwrite($peer, 'data');
GAsync::run(3600);
?>
--EXPECT--
read: LogicException
still blocking: true
int(15)
write: LogicException
watch reads: LogicException
watch both: LogicException
string(4) "data"
