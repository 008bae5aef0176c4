--TEST--
Sockets: a stream accepted from a watched listener is independent of it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

$path = sys_get_temp_dir() . '/gasync-' . getmypid() . '.sock';
foreach (['tcp://127.0.0.1:0', "unix://$path"] as $address) {
    $server = stream_socket_server($address);
    GAsync::addStream($server, GAsync::STREAM_READ, new Watcher(function ($server) {
        $accepted = stream_socket_accept($server);
        fclose($server);
        GAsync::async(fn () => GAsync::fwrite($accepted, strtoupper(GAsync::fread($accepted, 10))));
    }));

    $target = strtok($address, ':') . '://' . stream_socket_get_name($server, false);
    $client = stream_socket_client($target, flags: STREAM_CLIENT_CONNECT | STREAM_CLIENT_ASYNC_CONNECT);
    run_task(function () use ($client) {
        GAsync::fwrite($client, 'echo');
        echo read_all($client), "\n";
    });
}
unlink($path);
?>
--EXPECT--
ECHO
ECHO
