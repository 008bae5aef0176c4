--TEST--
TLS: bytes that a native read left decrypted reach a request and a watcher
--EXTENSIONS--
gasync
openssl
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$client, $server] = tls_pair();
$data = payload(16384);
$send = function () use ($client, $server, $data) {
    fwrite($server, $data);
    for ($start = ''; $start === ''; $start = fread($client, 8192)) {
    }
    return $start;
};

$start = $send();
run_task(fn () => var_dump($start . read_all($client, 65536, 16384 - strlen($start)) === $data));

$received = $send();
GAsync::addStream($client, GAsync::STREAM_READ, new Watcher(function ($stream) use (&$received) {
    $received .= fread($stream, 4096);
    return strlen($received) === 16384;
}));
GAsync::run(3600);
var_dump($received === $data);
?>
--EXPECT--
bool(true)
bool(true)
