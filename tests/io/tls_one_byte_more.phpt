--TEST--
TLS: one byte more than the read size, and then silence, is all delivered
--EXTENSIONS--
gasync
openssl
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$client, $server] = tls_pair();
run_task(function () use ($client, $server) {
    foreach ([1, 1024, 8191, 8192, 10000, 16384, 65536] as $length) {
        GAsync::fwrite($server, $data = payload($length + 1), fn () => null);
        echo "$length: ", json_encode(read_all($client, $length, $length + 1) === $data), "\n";
    }

    // One record is twice PHP's buffer, so TLS holds the rest of it.
    GAsync::fwrite($server, $data = payload(16384));
    echo 'small reads: ', json_encode(read_all($client, 512, 16384) === $data), "\n";
});
?>
--EXPECT--
1: true
1024: true
8191: true
8192: true
10000: true
16384: true
65536: true
small reads: true
