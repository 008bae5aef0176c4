--TEST--
GSocketManager: a shutdown function can still send on a socket after a fatal error in its handler
--EXTENSIONS--
gasync
--INI--
fatal_error_backtraces=0
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
[$socket, $peer] = adopt($manager);
$manager->setOnReceiveCallback(fn () => eval('class Twice {} class Twice {}'));
register_shutdown_function(function () use ($manager, $socket, $peer) {
    $manager->send($socket, 'sorry');
    $manager->end();
    GAsync::run(3600);
    echo json_encode([drain($peer), feof($peer)]), "\n";
});
fwrite($peer, 'x');
GAsync::run(3600);
?>
--EXPECTF--
Fatal error: Cannot %s
["sorry",true]
