--TEST--
GSocketManager: fread() is refused on its socket, and fwrite() only while output is queued
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
[$socket, $peer] = adopt($manager);
attempt('fread', fn () => GAsync::fread($socket, 1, fn () => null));
GAsync::fwrite($socket, payload(1000000), say('written'));
$manager->send($socket, 'behind it');
attempt('fwrite', fn () => GAsync::fwrite($socket, 'x', fn () => null));
$manager->close($socket);
run_task(fn () => check('in order', read_all($peer) === payload(1000000) . 'behind it'));
?>
--EXPECT--
fread: LogicException
fwrite: LogicException
written
in order
