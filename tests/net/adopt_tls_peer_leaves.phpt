--TEST--
GSocketManager: a TLS peer's last words and its close arrive as they do without TLS
--EXTENSIONS--
gasync
openssl
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
[$socket, $peer] = adopt($manager, tls_pair());
fwrite($peer, 'goodbye');
fclose($peer);
GAsync::run(3600);
?>
--EXPECT--
receive "goodbye"
disconnect
