--TEST--
GAsync::connect() and accept(): a failed, silent or cancelled TLS handshake throws, and leaks nothing
--EXTENSIONS--
gasync
openssl
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$server = stream_socket_server('tls://127.0.0.1:0', context: tls_server_context());
$port = port_of($server);
$plain = stream_socket_server('tcp://127.0.0.1:0');
$acceptor = fn () => GAsync::spawn(function () use ($server) {
    try {
        read_all(GAsync::accept($server));
    } catch (RuntimeException) {
    }
});
attempt('nobody', fn () => GAsync::timeout(0.001, fn () => GAsync::accept($server)));
$before = descriptors();

$task = $acceptor();
attempt('wrong name', fn () => GAsync::connect("tls://127.0.0.1:$port"), 'did not match');
$task->await();
stream_context_set_default(['ssl' => ['cafile' => __FILE__]]);
$task = $acceptor();
attempt('no trust', fn () => GAsync::connect("tls://localhost:$port"), 'handshake failed');
$task->await();

fwrite(dial($port), "GET / HTTP/1.0\r\n\r\n");
attempt('not TLS', fn () => GAsync::accept($server), 'handshake failed');
fclose(dial($port));
attempt('client leaves', fn () => GAsync::accept($server), 'handshake failed');
$client = dial($port);
attempt('silent client', fn () => GAsync::timeout(0.01, fn () => GAsync::accept($server)));
fclose($client);
stream_context_set_default(['ssl' => ['verify_peer' => false]]);
$address = 'tls://127.0.0.1:' . port_of($plain);
attempt('silent server', fn () => GAsync::timeout(0.05, fn () => GAsync::connect($address)));
check('no descriptor is left', descriptors() === $before);
?>
--EXPECT--
nobody: TimeoutException
wrong name: RuntimeException
no trust: RuntimeException
not TLS: RuntimeException
client leaves: RuntimeException
silent client: TimeoutException
silent server: TimeoutException
no descriptor is left
