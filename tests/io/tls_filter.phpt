--TEST--
TLS: a read filter gets every byte, and its exception goes to the request
--EXTENSIONS--
gasync
openssl
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$client, $server] = tls_pair();
$fail = false;
Filter::append($client, STREAM_FILTER_READ, function (string $data) use (&$fail) {
    return $fail ? throw new DomainException() : strtoupper($data);
});
run_task(function () use ($client, $server, &$fail) {
    GAsync::fwrite($server, str_repeat('a', 16384));
    var_dump(read_all($client, 8192, 16384) === str_repeat('A', 16384));

    // The second half of the record is already decrypted when the filter fails.
    GAsync::fwrite($server, str_repeat('a', 16384));
    read_all($client, 8192, 8192);
    $fail = true;
    attempt('read', fn () => GAsync::fread($client, 8192));
    $fail = false;
});
?>
--EXPECT--
bool(true)
read: DomainException
