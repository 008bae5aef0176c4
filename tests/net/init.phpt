--TEST--
GSocketManager: after GAsync::init() it has no sockets, they are still open, and it can adopt them again
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
[$socket, $peer] = adopt($manager);
[$listener] = serve($manager);
[$silent, $port, $filler] = silent_port();
$connecting = $manager->createClientSocket('127.0.0.1', $port);
$manager->send($socket, 'dropped');
GAsync::init();
echo json_encode([$manager->getSockets(), ...array_map(is_resource(...), [$socket, $listener, $connecting])]), "\n";
fwrite($peer, 'waiting');
GAsync::run(3600);
var_dump(drain($peer));

$manager->addSocket($socket);
fclose($peer);
GAsync::run(3600);
?>
--EXPECT--
[[],true,true,true]
string(0) ""
receive "waiting"
disconnect
