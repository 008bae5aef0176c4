--TEST--
GSocketManager: the close deadline starts again whenever the peer has read
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
$manager->setSocketLimits(closeTimeout: 0.01);
[$socket, $peer] = adopt($manager);
$manager->send($socket, payload(1500000));
$manager->close($socket);
for ($data = ''; !feof($peer); usleep(15000)) {
    GAsync::runOnce(0, 0);
    $data .= drain($peer);
}
check('intact', $data === payload(1500000));
?>
--EXPECT--
disconnect
intact
