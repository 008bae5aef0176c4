--TEST--
GSocketManager: with the default limits, a full queue or inbox is an error before memory_limit is
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_if_slow();
?>
--INI--
memory_limit=128M
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
$manager->setOnReceiveCallback(null);
[$socket, $peer] = adopt($manager);
foreach ([1000, 16000, 1100000] as $size) {
    attempt("pieces of $size", function () use ($manager, $socket, $size) {
        while (true) {
            $manager->send($socket, str_repeat('x', $size));
        }
    });
    echo $manager->getQueuedBytes($socket) >> 21, " x 2 MiB\n";
    $manager->delSocket($socket);
    [$socket, $peer] = adopt($manager);
}
run_task(fn () => attempt('peer', function () use ($peer) {
    while (true) {
        GAsync::fwrite($peer, str_repeat('x', 65536));
    }
}));
?>
--EXPECT--
pieces of 1000: OverflowException
24 x 2 MiB
pieces of 16000: OverflowException
24 x 2 MiB
pieces of 1100000: OverflowException
24 x 2 MiB
error RuntimeException: The receive buffer has reached its limit of 50331648 bytes, and nothing takes it with read()
disconnect
peer: RuntimeException
