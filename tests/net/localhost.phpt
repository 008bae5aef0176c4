--TEST--
GSocketManager: a server and a client both take a host name
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
$manager->setOnReceiveCallback(function ($socket) use ($manager) {
    echo $manager->read($socket), "\n";
    $manager->end();
});
$port = 0;
$manager->createServerSocket(ip: 'localhost', port: $port, backlog: PHP_INT_MAX);
$manager->send($manager->createClientSocket('localhost', $port, timeout: PHP_INT_MAX), 'by name');
GAsync::run(3600);
?>
--EXPECT--
by name
