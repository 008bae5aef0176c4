--TEST--
GSocketManager: getSockets() is in order of adoption, with listeners and closing sockets
--EXTENSIONS--
gasync
--FILE--
<?php
require __DIR__ . '/sockets.inc';

$manager = loud_manager();
[$old, $peer] = socket_pair();
[$listener] = serve($manager);
[$udp] = serve($manager, 'udp');
$manager->addSocket($old);
$manager->addSocket($listener);
$manager->addSocket($old, 1);
$manager->close($udp);

$sockets = [$listener, $udp, $old];
check('in order', $manager->getSockets() === array_combine(array_map(get_resource_id(...), $sockets), $sockets));
echo json_encode(array_map(fn ($socket) => stream_get_meta_data($socket)['blocked'], $sockets)), "\n";
settle();
fwrite($peer, 'in one piece');
settle();
echo count($manager->getSockets()), "\n";
?>
--EXPECT--
in order
[false,false,false]
disconnect
receive "in one piece"
2
