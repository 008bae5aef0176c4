--TEST--
GSocketManager: a handler's exception leaves run() and skips the error handler, and the socket goes on
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
[$socket, $peer] = adopt($manager);
$manager->setOnReceiveCallback(fn ($socket) => throw new DomainException($manager->read($socket)));
$manager->setOnDisconnectCallback(fn () => throw new RangeException());
fwrite($peer, 'first');
attempt('run', GAsync::run(...), 'first');
fwrite($peer, 'second');
fclose($peer);
attempt('run', GAsync::run(...), 'second');
attempt('run', GAsync::run(...));
check('closed', !is_resource($socket) && !$manager->getSockets());
attempt('run', GAsync::run(...));
?>
--EXPECT--
run: DomainException
run: DomainException
run: RangeException
closed
run: null
