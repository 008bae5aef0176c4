--TEST--
A worker sends nothing on the parent's filtered connections, nor on its TLS ones, managed or not
--EXTENSIONS--
gasync
openssl
zlib
--FILE--
<?php
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/helpers.inc';
require __DIR__ . '/../io/streams.inc';

$sockets = new GSocketManager();
$pairs = ['TLS' => tls_pair(), 'managed TLS' => tls_pair(), 'filtered' => gate()];
stream_filter_append($pairs['filtered'][0], 'zlib.deflate', STREAM_FILTER_WRITE);
fwrite($pairs['filtered'][0], 'held back');
$sockets->addSocket($pairs['managed TLS'][0]);

await_job(fn () => null);

foreach ($pairs as $name => [$near, $far]) {
    stream_set_blocking($far, false);
    show($name, fn () => [fread($far, 100), feof($far)]);
    if (str_contains($name, 'TLS')) {
        fwrite($near, "works\n");
        stream_set_blocking($far, true);
        echo fgets($far);
    }
}
$sockets->dellAllSockets();
fclose($pairs['filtered'][0]);
?>
--EXPECT--
code 0
TLS: ["",false]
works
managed TLS: ["",false]
works
filtered: ["",false]
