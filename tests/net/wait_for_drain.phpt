--TEST--
GSocketManager: waitForDrain() wakes each task at its own mark
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
[$socket, $peer] = adopt($manager);
$manager->send($socket, payload(2000000));
foreach ([0, 1000000, 2000000] as $mark) {
    GAsync::async(function () use ($manager, $socket, $mark) {
        $manager->waitForDrain($socket, $mark);
        check("at most $mark", $manager->getQueuedBytes($socket) <= $mark);
    });
}
attempt('cancelled', fn () => GAsync::timeout(0.005, fn () => $manager->waitForDrain($socket)));
$manager->close($socket);
run_task(fn () => check('intact', read_all($peer) === payload(2000000)));
?>
--EXPECT--
at most 2000000
cancelled: TimeoutException
at most 1000000
at most 0
intact
