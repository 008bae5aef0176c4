--TEST--
GSocketManager: each queued datagram goes to its own peer, and close() sends them all first
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
[$socket] = serve($manager, 'udp');
$peers = array_map(fn () => stream_socket_server('udp://127.0.0.1:0', flags: STREAM_SERVER_BIND), [0, 1]);
$expected = ['', ''];
for ($i = 0; $i < 150; $i++) {
    $to = (int) ($i % 5 < 2);
    $manager->send($socket, "$i,", '127.0.0.1:' . port_of($peers[$to]));
    $expected[$to] .= "$i,";
}
$manager->close($socket);
GAsync::run(3600);
check('each got its own', array_map(drain(...), $peers) === $expected);
?>
--EXPECT--
disconnect
each got its own
