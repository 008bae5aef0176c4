--TEST--
Host names: an address that does not answer gives way to the next, and is tried again if that fails
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_without_cares();
skip_if_slow();
?>
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/dns.inc';

$dns = new DnsServer(['two.test' => ['127.0.0.2', '127.0.0.1']]);
[$dead, $deadPort, $deadFiller] = silent_port('127.0.0.2');
$second = stream_socket_server("tcp://127.0.0.1:$deadPort");
[$slow, $slowPort, $slowFiller] = silent_port('127.0.0.2');
$refuser = stream_socket_server("tcp://127.0.0.1:$slowPort", flags: STREAM_SERVER_BIND);

$tasks = array_map(fn ($port) => GAsync::spawn(GAsync::connect(...), "two.test:$port"), [$deadPort, $slowPort]);
echo stream_socket_get_name($tasks[0]->await(), true), "\n";
GAsync::spawn(fn () => GAsync::msleep(50))->await();
stream_socket_accept($slow);
echo stream_socket_get_name($tasks[1]->await(), true), "\n";
?>
--EXPECTF--
127.0.0.1:%d
127.0.0.2:%d
