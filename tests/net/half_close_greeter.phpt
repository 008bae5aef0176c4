--TEST--
GSocketManager: after a half-close, an accept handler can reply, but holds the socket only until the deadline
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
$manager->setOnAcceptCallback(function ($socket) use ($manager) {
    GAsync::msleep(10);
    $manager->send($socket, 'greeting');
    GAsync::msleep(1);
    $manager->setSocketLimits(closeTimeout: 0.01);
    while (is_resource($socket)) {
        GAsync::msleep(1);
    }
    $manager->end();
});
$peer = dial(serve($manager)[1]);
stream_socket_shutdown($peer, STREAM_SHUT_WR);
GAsync::run(3600);
echo stream_get_contents($peer), "\n";
?>
--EXPECT--
greeting
