--TEST--
Sockets: both directions carry more than the kernel holds, at the same time
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

foreach (['unix' => socket_pair(), 'tcp' => tcp_pair()] as $name => $pair) {
    $results = [];
    foreach ($pair as $end => $socket) {
        GAsync::async(function () use ($socket, $end) {
            GAsync::fwrite($socket, payload(1000000 + $end));
            stream_socket_shutdown($socket, STREAM_SHUT_WR);
        });
        GAsync::async(function () use ($socket, $end, &$results) {
            $results[] = read_all($socket, $end ? 5000 : PHP_INT_MAX) === payload(1000001 - $end);
        });
    }
    GAsync::run(3600);
    echo "$name: ", json_encode($results), "\n";
}
?>
--EXPECT--
unix: [true,true]
tcp: [true,true]
