--TEST--
GSocketManager: a refused connection gives error and disconnect, or without a handler throws
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

[$bound, $port] = refusing_port();
$manager = loud_manager();
$manager->send($socket = $manager->createClientSocket('127.0.0.1', $port), 'dropped');
GAsync::run(3600);
var_dump(is_resource($socket));

$manager->setOnErrorCallback(null);
$manager->createClientSocket('127.0.0.1', $port);
attempt('run', GAsync::run(...), 'refused');
GAsync::run(3600);
?>
--EXPECTF--
error RuntimeException: Cannot connect to 127.0.0.1:%d: Connection refused
disconnect
bool(false)
run: RuntimeException
disconnect
