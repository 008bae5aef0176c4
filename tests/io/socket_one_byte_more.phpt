--TEST--
Sockets: one byte more than the read size, and then silence, is all delivered
--EXTENSIONS--
gasync
--FILE--
<?php
require __DIR__ . '/streams.inc';

run_task(function () {
    foreach ([1, 1024, 8191, 8192, 65536] as $length) {
        [$socket, $peer] = readable_socket($data = payload($length + 1));
        echo "$length: ", json_encode(read_all($socket, $length, $length + 1) === $data), "\n";
    }
});
?>
--EXPECT--
1: true
1024: true
8191: true
8192: true
65536: true
