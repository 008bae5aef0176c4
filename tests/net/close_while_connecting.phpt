--TEST--
GSocketManager: closing a socket that is still connecting sends what is queued, or else ends at once
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
$server = stream_socket_server('tcp://127.0.0.1:0');
$manager->send($socket = $manager->createClientSocket('127.0.0.1', port_of($server)), 'queued');
$manager->close($socket);
GAsync::run(3600);
echo stream_get_contents(stream_socket_accept($server)), "\n";

[$silent, $port, $filler] = silent_port();
$before = descriptors();
foreach ([$manager->close(...), $manager->delSocket(...), fclose(...)] as $close) {
    $close($manager->createClientSocket('127.0.0.1', $port));
    GAsync::run(3600);
}
check('no descriptor is left', descriptors() === $before);
?>
--EXPECT--
connect
disconnect
queued
disconnect
no descriptor is left
