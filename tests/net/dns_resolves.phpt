--TEST--
Host names: a client resolves in the background, and tries each address in turn
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_without_cares();
?>
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/dns.inc';

$dns = new DnsServer(['app.test' => ['127.0.0.2', '127.0.0.3', '127.0.0.1']]);
$server = stream_socket_server('tcp://127.0.0.1:0');
$port = port_of($server);
$refusers = array_map(fn ($i) => stream_socket_server("tcp://127.0.0.$i:$port", flags: STREAM_SERVER_BIND), [2, 3]);

$manager = loud_manager();
$manager->send($socket = $manager->createClientSocket('app.test', $port), 'queued early');
echo "$dns->queries queries served so far\n";
$manager->close($socket);
until(fn () => !$manager->getSockets());
echo stream_get_contents(stream_socket_accept($server)), "\n";
echo stream_socket_get_name(GAsync::connect("app.test:$port"), true), "\n";
?>
--EXPECTF--
0 queries served so far
connect
disconnect
queued early
127.0.0.1:%d
