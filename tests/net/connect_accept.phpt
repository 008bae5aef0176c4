--TEST--
GAsync::connect() and accept(): ordinary non-blocking streams over TCP and Unix sockets
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$path = sys_get_temp_dir() . '/gasync-' . getmypid() . '.sock';
foreach (['tcp://127.0.0.1:0', "unix://$path", "unix://\0$path"] as $address) {
    $server = stream_socket_server($address);
    $task = GAsync::spawn(function () use ($server) {
        $socket = GAsync::accept($server);
        GAsync::fwrite($socket, strrev(read_all($socket)));
        return stream_get_meta_data($socket)['blocked'];
    });
    run_task(function () use ($address, $server, $task) {
        $socket = GAsync::connect(str_replace(':0', $address[0] === 't' ? ':' . port_of($server) : ':0', $address));
        GAsync::fwrite($socket, payload(300000));
        stream_socket_shutdown($socket, STREAM_SHUT_WR);
        check('intact', read_all($socket) === strrev(payload(300000)));
        echo json_encode([stream_get_meta_data($socket)['blocked'], $task->await()]), "\n";
    });
}
unlink($path);
?>
--EXPECT--
intact
[false,false]
intact
[false,false]
intact
[false,false]
