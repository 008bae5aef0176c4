--TEST--
GSocketManager: adoption replaces a watcher, but not another manager or a pending read
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

[$manager, $other] = [loud_manager(), new GSocketManager()];
[$socket, $peer] = socket_pair();
GAsync::fread($socket, 10, say('read'));
attempt('pending read', fn () => $manager->addSocket($socket));
fwrite($peer, 'x');
settle();

GAsync::addStream($socket, GAsync::STREAM_READ, new OnDestruct(say('watcher released')));
GAsync::addStream($socket, GAsync::STREAM_WRITE, new Watcher(fn () => false));
$manager->addSocket($socket);
attempt('second manager', fn () => $other->addSocket($socket));
fwrite($peer, 'for the manager');
settle();
$manager->send($socket, payload(1000000));
$manager->close($socket);
run_task(fn () => check('intact', read_all($peer) === payload(1000000)));
?>
--EXPECT--
pending read: LogicException
read
watcher released
second manager: LogicException
receive "for the manager"
disconnect
intact
