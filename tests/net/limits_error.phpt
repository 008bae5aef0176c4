--TEST--
GSocketManager: setSocketLimits() and waitForDrain() refuse bad arguments, and change nothing
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
[$socket, $peer] = adopt($manager);
attempt('send', fn () => $manager->setSocketLimits(0));
attempt('receive', fn () => $manager->setSocketLimits(1, 0));
attempt('negative', fn () => $manager->setSocketLimits(1, 1, -1));
attempt('NAN', fn () => $manager->setSocketLimits(1, 1, NAN));
attempt('INF', fn () => $manager->setSocketLimits(closeTimeout: INF));
attempt('bytes', fn () => $manager->waitForDrain($socket, -1));
attempt('unknown', fn () => $manager->waitForDrain($peer));
attempt('unchanged', fn () => [$manager->send($socket, 'ab'), $manager->send($socket, 'cd')]);
?>
--EXPECT--
send: InvalidArgumentException
receive: InvalidArgumentException
negative: InvalidArgumentException
NAN: InvalidArgumentException
INF: null
bytes: InvalidArgumentException
unknown: RuntimeException
unchanged: [null,null]
