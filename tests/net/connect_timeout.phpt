--TEST--
GSocketManager: the connect deadline holds for a silent peer, and for a connection seen too late
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
[$silent, $port, $filler] = silent_port();
$manager->createClientSocket('127.0.0.1', $port, 'tcp', 0.02);
GAsync::run(3600);

$server = stream_socket_server('tcp://127.0.0.1:0');
$manager->createClientSocket('127.0.0.1', port_of($server), 'tcp', 0.005);
$accepted = stream_socket_accept($server);
usleep(6000);
GAsync::dispatch(0, 0);
GAsync::run(3600);
?>
--EXPECTF--
error RuntimeException: %s timed out
disconnect
error RuntimeException: %s timed out
disconnect
