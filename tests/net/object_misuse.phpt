--TEST--
GSocketManager: uninitialised, cloned, serialised and twice-constructed managers
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$bare = (new ReflectionClass(GSocketManager::class))->newInstanceWithoutConstructor();
[$socket, $peer] = socket_pair();
attempt('adopt', fn () => $bare->addSocket($socket), 'not been initialized');
attempt('serve', fn () => serve($bare), 'not been initialized');
attempt('send', fn () => $bare->send($socket, 'x'));
attempt('the rest', fn () => [$bare->getSockets(), $bare->read($socket), $bare->dellAllSockets(), $bare->fork()]);

$manager = loud_manager();
$manager->addSocket($socket);
attempt('clone', fn () => clone $manager);
attempt('serialize', fn () => serialize($manager));
attempt('construct again', fn () => $manager->__construct(5), 'twice');
attempt('inherited', fn () => [$manager->dispatch($socket, 1), $manager->idle(), $manager->hasResult()]);
fwrite($peer, 'still served');
fclose($peer);
GAsync::run(3600);
?>
--EXPECT--
adopt: Error
serve: Error
send: LogicException
the rest: [[],null,null,null]
clone: Error
serialize: Exception
construct again: Error
inherited: [false,null,false]
receive "still served"
disconnect
