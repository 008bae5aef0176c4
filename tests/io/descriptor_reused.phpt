--TEST--
Native fclose(): a new stream with the same descriptor number gets nothing of the old one's
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$old, $oldPeer] = socket_pair();
fill($old);
GAsync::async(fn () => attempt('old read', fn () => GAsync::fread($old, 10)));
GAsync::async(fn () => attempt('old write', fn () => GAsync::fwrite($old, 'secret')));
GAsync::runOnce(0, 0);

$descriptors = descriptors();
fclose($old);
fclose($oldPeer);
[$new, $newPeer] = socket_pair();
var_dump(descriptors() === $descriptors);

GAsync::fread($new, 10, var_dump(...));
GAsync::usleep(1000, fn () => fwrite($newPeer, 'new'));
GAsync::run(3600);
var_dump(drain($newPeer));
?>
--EXPECT--
bool(true)
old read: RuntimeException
old write: RuntimeException
string(3) "new"
string(0) ""
