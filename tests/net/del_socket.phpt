--TEST--
GSocketManager: delSocket() and dellAllSockets() close now, drop both buffers and raise nothing
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
$manager->setOnReceiveCallback(null);
foreach ([$manager->delSocket(...), fn () => $manager->dellAllSockets()] as $remove) {
    [$socket, $peer] = adopt($manager);
    fwrite($peer, 'in');
    settle();
    $manager->send($socket, 'out');
    $remove($socket);
    echo json_encode([is_resource($socket), $manager->read($socket), $manager->getSockets()]), "\n";
    GAsync::run(3600);
    echo json_encode([drain($peer), feof($peer)]), "\n";
}
?>
--EXPECT--
[false,null,[]]
["",true]
[false,null,[]]
["",true]
