--TEST--
Sockets: bytes that a native read left in PHP's buffer are served without the kernel
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = readable_socket("first\nsecond\nthird\n");
run_task(function () use ($socket, $peer) {
    echo fgets($socket), GAsync::fread($socket, 7), fgets($socket);

    // Here the native read comes while the request is waiting.
    GAsync::usleep(1000, function () use ($socket, $peer) {
        fwrite($peer, "native\nrest\n");
        echo fgets($socket);
    });
    echo GAsync::fread($socket, 65536);

    stream_set_blocking($socket, true);
    GAsync::usleep(1000, fn () => GAsync::fread($peer, 1, fn () => GAsync::fclose($peer)));
    attempt('made blocking again', fn () => GAsync::fwrite($socket, payload(1000000)));
});
?>
--EXPECT--
first
second
third
native
rest
made blocking again: RuntimeException
