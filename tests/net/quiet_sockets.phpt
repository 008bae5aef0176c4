--TEST--
GSocketManager: quiet sockets of every kind do not wake the loop
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
$client = dial(serve($manager)[1]);
serve($manager, 'udp');
[$blocked, $peer] = adopt($manager);
$manager->send($blocked, payload(2000000));
[$server, $port, $filler] = silent_port();
$manager->createClientSocket('127.0.0.1', $port);
// Its input has ended, and its output waits.
stream_socket_shutdown($peer, STREAM_SHUT_WR);
settle();
check('few turns', count_turns() < 3);
echo count($manager->getSockets()), "\n";
?>
--EXPECT--
few turns
5
