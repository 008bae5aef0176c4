--TEST--
GSocketManager: over TLS, one byte more than a read is delivered, and so is a long queue of small pieces
--EXTENSIONS--
gasync
openssl
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

foreach ([1024 => 65537, 100 => 101, 8192 => 8193] as $size => $length) {
    $manager = new GSocketManager();
    [$socket, $peer] = adopt($manager, tls_pair(), $size);
    GAsync::fwrite($peer, payload($length), fn () => null);
    until(fn () => $manager->read($socket, false) === payload($length));
    echo "$length bytes\n";
    $manager->dellAllSockets();
}

[$socket, $peer] = adopt($manager, array_reverse(tls_pair()));
foreach (str_split(payload(6000000), 5000) as $piece) {
    $manager->send($socket, $piece);
    GAsync::runOnce(0, 0);
}
$manager->close($socket);
run_task(fn () => check('intact', read_all($peer) === payload(6000000)));
?>
--EXPECT--
65537 bytes
101 bytes
8193 bytes
intact
