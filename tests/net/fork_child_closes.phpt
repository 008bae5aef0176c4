--TEST--
GSocketManager: close() on a child's inherited copy does not shut the parent's connection down
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
[$socket, $peer] = adopt($manager, tcp_pair());
$filler = fill($socket);
in_child(function () use ($manager, $socket) {
    GAsync::fork();
    $manager->close($socket);
    GAsync::run(3600);
});
$manager->send($socket, 'the end');
$manager->close($socket);
run_task(fn () => say(substr(read_all($peer), $filler))());
?>
--EXPECT--
the end
