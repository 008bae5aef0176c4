--TEST--
GSocketManager: an event uses the handler set when it arose, but disconnect the one set when it runs
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
[$socket, $peer] = adopt($manager);
$manager->setOnReceiveCallback(say('old receive'));
$manager->setOnDisconnectCallback(say('old disconnect'));
fwrite($peer, 'x');
GAsync::dispatch(10, 0);
$manager->setOnReceiveCallback(null);
settle();
fwrite($peer, 'y');
settle();

$manager->close($socket);
$manager->setOnDisconnectCallback(fn ($socket) => say('new disconnect ' . $manager->read($socket))());
GAsync::run(3600);
?>
--EXPECT--
old receive
new disconnect xy
