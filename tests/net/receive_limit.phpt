--TEST--
GSocketManager: reading pauses while slow handlers catch up, and nothing is lost
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
$manager->setSocketLimits(receiveBytes: 20000);
[$socket, $peer] = adopt($manager, size: 10000);
[$data, $largest] = ['', 0];
$manager->setOnReceiveCallback(function ($socket) use ($manager, &$data, &$largest) {
    GAsync::msleep(1);
    $largest = max($largest, strlen($piece = $manager->read($socket) ?? ''));
    $data .= $piece;
});
run_task(function () use ($peer) {
    GAsync::fwrite($peer, payload(500000));
    fclose($peer);
});
check('intact', $data === payload(500000));
check('bounded', $largest < 30000);
?>
--EXPECT--
disconnect
intact
bounded
