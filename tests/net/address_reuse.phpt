--TEST--
GSocketManager: a TCP port can be bound again at once, and a busy UDP port cannot
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
[, $port] = serve($manager);
$client = dial($port);
until(fn () => count($manager->getSockets()) === 2);
$manager->dellAllSockets();
fclose($client);
attempt('tcp', fn () => is_resource($manager->createServerSocket('127.0.0.1', $port)));

[, $port] = serve($manager, 'udp');
attempt('udp', fn () => $manager->createServerSocket('127.0.0.1', $port, 'udp'), 'in use');
?>
--EXPECT--
tcp: true
udp: RuntimeException
