--TEST--
TLS: a waiting read is quiet, both directions carry bulk data, and a close is the end
--EXTENSIONS--
gasync
openssl
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$client, $server] = tls_pair();
$data = payload(3000000);
GAsync::async(fn () => var_dump(read_all($client, total: strlen($data)) === $data));
var_dump(count_turns() < 10);

GAsync::fwrite($client, $data, fn () => null);
run_task(function () use ($server, $data) {
    GAsync::fwrite($server, read_all($server, 10000, strlen($data)));
});

GAsync::fclose($server);
run_task(function () use ($client, $data) {
    var_dump(GAsync::fread($client, 10), GAsync::fread($client, 65536));
    attempt('write', fn () => GAsync::fwrite($client, $data) + GAsync::fwrite($client, $data));
});
?>
--EXPECT--
bool(true)
bool(true)
string(0) ""
string(0) ""
write: RuntimeException
