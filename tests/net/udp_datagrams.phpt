--TEST--
GSocketManager: UDP keeps each datagram whole and in order, empty ones too
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
[$server, $port] = serve($manager, 'udp', 16);
$client = $manager->createClientSocket('127.0.0.1', $port, 'udp');
$sent = ['', 'a', payload(1025), '', payload(65507), 'z'];
$echoed = [];
$manager->setOnReceiveCallback(function ($socket, $data, $peer) use ($manager, $client, $server, &$echoed) {
    $other = $socket === $client ? $server : $client;
    if ($peer !== stream_socket_get_name($other, false) || $manager->read($socket) !== null) {
        echo "wrong peer or buffer\n";
    }
    $socket === $server ? $manager->send($socket, $data, $peer) : $echoed[] = $data;
    count($echoed) === 6 and $manager->end();
});
foreach ($sent as $data) {
    $manager->send($client, $data);
}
GAsync::run(3600);
check('intact', $echoed === $sent);
?>
--EXPECT--
disconnect
disconnect
intact
