--TEST--
GSocketManager: two peers that both fill their queues do not deadlock
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
$manager->setSocketLimits(sendBytes: 1000);
$pair = adopt($manager);
$manager->addSocket($pair[1]);
foreach ($pair as $socket) {
    $manager->send($socket, payload(2000000));
}
foreach ($pair as $socket) {
    until(fn () => strlen($manager->read($socket, false) ?? '') === 2000000);
    check('intact', $manager->read($socket) === payload(2000000));
}
?>
--EXPECT--
intact
intact
