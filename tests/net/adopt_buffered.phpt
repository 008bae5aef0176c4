--TEST--
GSocketManager: bytes in PHP's buffer are delivered, whether read ahead before adoption or after
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
[$socket, $peer] = readable_socket("line\nrest");
echo fgets($socket);
$manager->addSocket($socket);
settle();
fwrite($peer, "native\nmore");
echo fgets($socket);
settle();
fclose($peer);
GAsync::run(3600);
?>
--EXPECT--
line
receive "rest"
native
receive "more"
disconnect
