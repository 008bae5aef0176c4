--TEST--
GSocketManager: an echo server stops reading from a peer that does not read its replies
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
$manager->setSocketLimits(sendBytes: 200000);
$manager->setOnReceiveCallback(fn ($socket) => $manager->send($socket, $manager->read($socket) ?? ''));
[$socket, $peer] = adopt($manager);
GAsync::fwrite($peer, payload(3000000), fn () => stream_socket_shutdown($peer, STREAM_SHUT_WR));
settle(100);
check('paused', $manager->getQueuedBytes($socket) > 100000 && count_turns() < 3);
run_task(fn () => check('intact', read_all($peer) === payload(3000000)));
?>
--EXPECT--
paused
disconnect
intact
