--TEST--
Host names: datagrams to names keep their order, and one to a missing name is reported alone
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_without_cares();
?>
--FILE--
<?php
require __DIR__ . '/dns.inc';

$dns = new DnsServer(['app.test' => ['127.0.0.1']]);
$manager = loud_manager();
$server = stream_socket_server('udp://127.0.0.1:0', flags: STREAM_SERVER_BIND);
$port = port_of($server);

[$socket] = serve($manager, 'udp');
foreach (['app.test', 'app.test', '127.0.0.1', 'missing.test', 'app.test'] as $i => $host) {
    $manager->send($socket, "$i ", "$host:$port");
}
$manager->waitForDrain($socket);
$manager->send($client = $manager->createClientSocket('app.test', $port, 'udp'), 'connected');
$manager->waitForDrain($client);
echo drain($server), "\n";
?>
--EXPECT--
error RuntimeException: Cannot send a datagram: Domain name not found
0 1 2 4 connected
