--TEST--
GSocketManager: an oversized, unaddressed or refused datagram is reported, and the socket goes on
--EXTENSIONS--
gasync
--FILE--
<?php
require __DIR__ . '/sockets.inc';

$manager = loud_manager();
[$server, $port] = serve($manager, 'udp');
$manager->send($server, payload(70000), "127.0.0.1:$port");
$manager->send($server, 'to nobody');
$manager->send($server, 'next', "127.0.0.1:$port");
settle();

// A socket that is connected elsewhere refuses the datagram, and keeps its port from other programs.
$refuser = dial($port, 'udp');
$client = $manager->createClientSocket('127.0.0.1', port_of($refuser), 'udp');
$manager->send($client, 'refused');
$manager->send($client, 'after the refusal', "127.0.0.1:$port");
settle();
$manager->send($client, 'refused');
settle();
check('few turns', count_turns() < 3);
echo count($manager->getSockets()), "\n";
?>
--EXPECT--
error RuntimeException: Cannot send a datagram: Message too long
error RuntimeException: Cannot send a datagram: Destination address required
receive "next"
error RuntimeException: Cannot deliver a datagram: Connection refused
receive "after the refusal"
error RuntimeException: Cannot deliver a datagram: Connection refused
few turns
2
