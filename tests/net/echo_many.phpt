--TEST--
GSocketManager: many clients that send pieces of all sizes each get their own bytes back
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

[$server, $clients] = [new GSocketManager(), new GSocketManager()];
$server->setOnReceiveCallback(fn ($socket) => $server->send($socket, $server->read($socket) ?? ''));
[, $port] = serve($server);

$expected = [];
for ($i = 0; $i < 12; $i++) {
    $socket = $clients->createClientSocket('127.0.0.1', $port);
    $expected[(int) $socket] = $data = payload(400000 + $i);
    for ($at = 0, $n = $i; $at < strlen($data); $at += $size) {
        $size = [1, 100, 16384, 7, 16385, 70000, 3000][$n++ % 7];
        $clients->send($socket, substr($data, $at, $size));
    }
}
$intact = 0;
$clients->setOnReceiveCallback(function ($socket) use ($clients, $server, $expected, &$intact) {
    if (strlen($clients->read($socket, false) ?? '') >= strlen($expected[(int) $socket])) {
        $intact += (int) ($clients->read($socket) === $expected[(int) $socket]);
        $clients->delSocket($socket);
        $clients->getSockets() or $server->end();
    }
});
GAsync::run(3600);
echo "$intact intact\n";
?>
--EXPECT--
12 intact
