--TEST--
GSocketManager: IPv6 addresses with or without brackets, over TCP and UDP
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_without_ipv6();
?>
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

foreach ([['::1', '[::1]'], ['[::1]', '::1']] as [$bind, $connect]) {
    foreach (['tcp', 'udp'] as $type) {
        $manager = new GSocketManager();
        $manager->setOnReceiveCallback(function ($socket, $data = null, $peer = null) use ($manager, &$client) {
            $data ??= $manager->read($socket);
            if ($socket === $client) {
                echo $data, "\n";
                $manager->end();
            } else {
                $manager->send($socket, "$data from " . ($peer ?? stream_socket_get_name($socket, true)), $peer);
            }
        });
        $port = 0;
        $manager->createServerSocket($bind, $port, $type);
        $manager->send($client = $manager->createClientSocket($connect, $port, $type), $type);
        GAsync::run(3600);
    }
}
?>
--EXPECTF--
tcp from [::1]:%d
udp from [::1]:%d
tcp from [::1]:%d
udp from [::1]:%d
