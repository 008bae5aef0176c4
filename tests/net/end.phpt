--TEST--
GSocketManager: end() gives every kind of socket one disconnect event
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
$sockets = [serve($manager)[0], serve($manager, 'udp')[0], ($pair = adopt($manager))[0]];
$manager->send($pair[0], 'last words');
$manager->end();
$manager->end();
echo json_encode(array_map(is_resource(...), $sockets)), "\n";
GAsync::run(3600);
echo json_encode(array_map(is_resource(...), $sockets)), "\n", drain($pair[1]), "\n";
?>
--EXPECT--
[true,true,true]
disconnect
disconnect
disconnect
[false,false,false]
last words
