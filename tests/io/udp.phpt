--TEST--
UDP: each write is a datagram, and an error does not end the socket
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

$server = stream_socket_server('udp://127.0.0.1:0', flags: STREAM_SERVER_BIND);
$client = stream_socket_client('udp://' . stream_socket_get_name($server, false));
run_task(function () use ($server, $client) {
    foreach (['one', 'two', $large = payload(30000)] as $datagram) {
        GAsync::fwrite($client, $datagram);
    }
    var_dump(GAsync::fread($server, 100), GAsync::fread($server, 65536), GAsync::fread($server, 65536) === $large);

    attempt('too long', fn () => GAsync::fwrite($client, payload(70000)), 'Message too long');
    GAsync::usleep(1000, fn () => GAsync::fwrite($client, 'later', fn () => null));
    var_dump(GAsync::fread($server, 100));

    stream_socket_sendto($server, 'reply', 0, stream_socket_get_name($client, false));
    var_dump(GAsync::fread($client, 100));

    fclose($server);
    GAsync::fwrite($client, 'to nobody');
    attempt('unreachable', fn () => GAsync::fread($client, 100), 'Connection refused');
});
?>
--EXPECT--
string(3) "one"
string(3) "two"
bool(true)
too long: RuntimeException
string(5) "later"
string(5) "reply"
unreachable: RuntimeException
