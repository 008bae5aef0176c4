--TEST--
GSocketManager: an adopted UDP socket gives datagrams, beginning with what PHP had buffered
--EXTENSIONS--
gasync
--FILE--
<?php
require __DIR__ . '/sockets.inc';

$manager = loud_manager();
$socket = stream_socket_server('udp://127.0.0.1:0', flags: STREAM_SERVER_BIND);
$peer = dial(port_of($socket), 'udp');
fwrite($peer, 'first');
fwrite($peer, 'second');
echo fread($socket, 2), "\n";
$manager->addSocket($socket);
settle();
$manager->send($socket, 'reply', stream_socket_get_name($peer, false));
settle();
echo fread($peer, 100), "\n";
?>
--EXPECT--
fi
receive "rst"
receive "second"
reply
