--TEST--
GSocketManager: a quiet connection costs under 2 KiB, and one that has gone costs nothing
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
$manager->setOnReceiveCallback(fn ($socket) => $manager->send($socket, $manager->read($socket)));
[, $port] = serve($manager);
for ($round = 0; $round < 3; $round++) {
    $start = memory_get_usage();
    $clients = array_map(fn () => dial($port), range(1, 200));
    array_map(fn ($client) => fwrite($client, 'x'), $clients);
    $before = memory_get_usage();
    until(fn () => count($manager->getSockets()) === 201);
    settle();
    $each = (memory_get_usage() - $before) / 200;
    array_map(fn ($client) => fread($client, 1), $clients);
    $clients = null;
    until(fn () => count($manager->getSockets()) === 1);
    $left = (memory_get_usage() - $start) / 200;
}
check('small', $each < 2048);
check('freed', $left < 200);
?>
--EXPECT--
small
freed
