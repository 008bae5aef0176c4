--TEST--
GSocketManager, GAsync::connect() and accept(): a subprocess inherits none of their sockets
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$count = 'echo count(preg_grep("/^socket/", array_map(fn ($fd) => (string) @readlink($fd), glob("/proc/self/fd/*"))));';
$server = stream_socket_server('tcp://127.0.0.1:0');
$before = run_php($count);

$manager = new GSocketManager();
$manager->createClientSocket('127.0.0.1', serve($manager)[1]);
$manager->createClientSocket('127.0.0.1', serve($manager, 'udp')[1], 'udp');
$kept = [$manager->createSocketPair(), GAsync::connect('127.0.0.1:' . port_of($server)), GAsync::accept($server)];
until(fn () => count($manager->getSockets()) === 5);
check('none inherited', is_numeric($before) && run_php($count) === $before);
?>
--EXPECT--
none inherited
