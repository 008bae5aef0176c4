--TEST--
GAsync::connect() and accept(): both sides of a TLS handshake in one process
--EXTENSIONS--
gasync
openssl
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$server = stream_socket_server('tls://127.0.0.1:0', context: tls_server_context());
GAsync::async(function () use ($server) {
    $socket = GAsync::accept($server);
    GAsync::fwrite($socket, strrev(read_all($socket, total: 300000)));
});
run_task(function () use ($server) {
    $socket = GAsync::connect('tls://localhost:' . port_of($server));
    check('encrypted', isset(stream_get_meta_data($socket)['crypto']));
    GAsync::fwrite($socket, payload(300000));
    check('intact', read_all($socket) === strrev(payload(300000)));
});
?>
--EXPECT--
encrypted
intact
