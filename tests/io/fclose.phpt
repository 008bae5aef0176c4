--TEST--
GAsync::fclose(): cancels requests without flushing, removes watchers and closes at once
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = socket_pair();
$filled = fill($socket);
GAsync::async(fn () => attempt('read', fn () => GAsync::fread($socket, 1)));
GAsync::async(fn () => attempt('write', fn () => GAsync::fwrite($socket, 'never sent')));
GAsync::runOnce(0, 0);
GAsync::fread($socket, 1, say('never'));

$received = drain($peer);
GAsync::fclose(stream: $socket);
var_dump(is_resource($socket), strlen($received . drain($peer)) === $filled, feof($peer));
attempt('run', fn () => GAsync::run(3600));
GAsync::run(3600);

GAsync::addStream($peer, null, new OnDestruct(say('watcher released')));
GAsync::fclose($peer);
echo "closed\n";
GAsync::run(3600);
?>
--EXPECT--
bool(false)
bool(true)
bool(true)
read: RuntimeException
run: RuntimeException
write: RuntimeException
watcher released
closed
