--TEST--
GSocketManager: waitForDrain() throws when the queue is dropped
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
$manager->setOnErrorCallback(fn () => null);
foreach (['peer leaves', 'delSocket', 'fclose'] as $way) {
    [$socket, $peer] = adopt($manager);
    $manager->send($socket, payload(1000000));
    GAsync::async(fn () => attempt($way, fn () => $manager->waitForDrain($socket)));
    settle();
    $way === 'delSocket' ? $manager->delSocket($socket) : fclose($way === 'fclose' ? $socket : $peer);
    GAsync::run(3600);
}
?>
--EXPECT--
peer leaves: RuntimeException
delSocket: RuntimeException
fclose: RuntimeException
