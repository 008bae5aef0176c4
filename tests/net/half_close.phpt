--TEST--
GSocketManager: after a half-close, a receive handler that suspends can still read and reply
--EXTENSIONS--
gasync
--FILE--
<?php
require __DIR__ . '/sockets.inc';

$manager = loud_manager();
$manager->setSocketLimits(closeTimeout: 0.001);
[$socket, $peer] = adopt($manager, tcp_pair());
$gate = new GaragLib\GAsync\Channel();
$manager->setOnReceiveCallback(function ($socket) use ($manager, $gate) {
    $gate->receive();
    $manager->send($socket, 'reply to ' . $manager->read($socket));
});
fwrite($peer, 'request');
stream_socket_shutdown($peer, STREAM_SHUT_WR);
settle();
check('few turns', count_turns() < 3);
$manager->setSocketLimits(closeTimeout: 60);
$gate->send(1);
run_task(fn () => say(read_all($peer))());
?>
--EXPECT--
few turns
disconnect
reply to request
