--TEST--
GSocketManager: createSocketPair() gives two connected non-blocking sockets that are not adopted
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
$manager->end();
$pair = $manager->createSocketPair();
echo json_encode([array_keys($pair), $manager->getSockets()]), "\n";
foreach ([[0, 1], [1, 0]] as [$from, $to]) {
    var_dump(stream_get_meta_data($pair[$to])['blocked'], fread($pair[$to], 10));
    fwrite($pair[$from], 'ping');
    var_dump(fread($pair[$to], 10));
}
GAsync::run(3600);
?>
--EXPECT--
[[0,1],[]]
bool(false)
string(0) ""
string(4) "ping"
bool(false)
string(0) ""
string(4) "ping"
