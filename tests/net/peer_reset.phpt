--TEST--
GSocketManager: a reset gives error and disconnect, or without a handler throws its cause
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
reset_connection(...adopt($manager, tcp_pair()));
GAsync::run(3600);

$manager->setOnErrorCallback(null);
reset_connection(...adopt($manager, tcp_pair()));
attempt('run', GAsync::run(...), 'reset by peer');
GAsync::run(3600);
?>
--EXPECTF--
error RuntimeException: %s: Connection reset by peer
disconnect
run: RuntimeException
disconnect
