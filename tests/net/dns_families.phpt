--TEST--
Host names: a name with both families reaches a server that has only one
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_without_cares();
skip_without_ipv6();
?>
--FILE--
<?php
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/dns.inc';

$dns = new DnsServer(['both.test' => ['::1', '127.0.0.1'], 'six.test' => ['::1']]);
foreach ([['[::1]', '127.0.0.1', 'both'], ['127.0.0.1', '[::1]', 'both'], ['[::1]', '127.0.0.1', 'six']] as $case) {
    [$listening, $refusing, $name] = $case;
    do {
        $server = stream_socket_server("tcp://$listening:0");
        $refuser = @stream_socket_server("tcp://$refusing:" . port_of($server), flags: STREAM_SERVER_BIND);
    } while (!$refuser);
    $manager = new GSocketManager();
    $manager->setOnConnectCallback(function ($socket) use ($manager) {
        echo stream_socket_get_name($socket, true), "\n";
        $manager->end();
    });
    $manager->createClientSocket("$name.test", port_of($server));
    until(fn () => !$manager->getSockets());
}
?>
--EXPECTF--
[::1]:%d
127.0.0.1:%d
[::1]:%d
