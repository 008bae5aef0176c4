--TEST--
GAsync::connect(): a UDP stream
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
$manager->setOnReceiveCallback(fn ($socket, $data, $peer) => $manager->send($socket, strtoupper($data), $peer));
run_task(function () use ($manager) {
    $socket = GAsync::connect('udp://127.0.0.1:' . serve($manager, 'udp')[1]);
    foreach (['one', 'two'] as $data) {
        GAsync::fwrite($socket, $data);
        echo GAsync::fread($socket, 65536), "\n";
    }
    $manager->end();
});
?>
--EXPECT--
ONE
TWO
