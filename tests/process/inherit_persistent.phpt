--TEST--
A worker opens a persistent connection of its own, and leaves the parent's open
--EXTENSIONS--
gasync
--FILE--
<?php
require __DIR__ . '/helpers.inc';

$server = stream_socket_server('tcp://127.0.0.1:0');
$address = stream_socket_get_name($server, false);
$open = fn () => stream_socket_client("tcp://$address", flags: STREAM_CLIENT_CONNECT | STREAM_CLIENT_PERSISTENT);
$name = stream_socket_get_name($open(), false);
$accepted = stream_socket_accept($server);

run_job(function () use ($open, $name) {
    show('shared', fn () => stream_socket_get_name($open(), false) === $name);
    fwrite($open(), 'worker');
});
echo stream_get_contents(stream_socket_accept($server)), "\n";
fwrite($open(), "parent\n");
echo fgets($accepted);
?>
--EXPECT--
shared: false
code 0
worker
parent
