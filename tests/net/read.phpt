--TEST--
GSocketManager: read() gives everything received, and false only peeks
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
[$socket, $peer] = adopt($manager);
var_dump($manager->read($socket));
$peeks = [];
foreach (['0', 'b', 'c', 'd'] as $byte) {
    fwrite($peer, $byte);
    settle();
    $peeks[] = $manager->read($socket, false);
}
echo json_encode($peeks), "\n";
var_dump($manager->read($socket), $manager->read($socket), $manager->read($socket, false));
?>
--EXPECT--
NULL
["0","0b","0bc","0bcd"]
string(4) "0bcd"
NULL
NULL
