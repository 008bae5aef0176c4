--TEST--
GSocketManager: a graceful close fails when the peer does not read
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
$manager->setSocketLimits(closeTimeout: 0.02);
[$socket, $peer] = adopt($manager);
$manager->send($socket, payload(1000000));
GAsync::msleep(40, function () use ($manager, $socket) {
    echo "no deadline while it is open\n";
    $manager->close($socket);
});
GAsync::run(3600);
?>
--EXPECTF--
no deadline while it is open
error RuntimeException: Closing timed out: the peer has not read the last %d bytes
disconnect
