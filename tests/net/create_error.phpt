--TEST--
GSocketManager: creating or adopting a socket with bad arguments, or after end(), leaks nothing
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
$busy = stream_socket_server('tcp://127.0.0.1:0');
[$socket, $closed] = socket_pair();
fclose($closed);
$before = descriptors();
$server = fn ($port = 0, ...$rest) => $manager->createServerSocket('127.0.0.1', $port, ...$rest);
$client = fn ($port = null, ...$rest) => $manager->createClientSocket('127.0.0.1', $port ?? port_of($busy), ...$rest);

foreach (['server' => $server, 'client' => $client] as $name => $create) {
    attempt("$name type", fn () => $create(type: 'TCP'));
    attempt("$name port -1", fn () => $create(-1));
    attempt("$name port 65536", fn () => $create(65536));
    attempt("$name buffersize", fn () => $create(buffersize: 0));
}
attempt('backlog', fn () => $server(backlog: 0));
attempt('port null', fn () => $server(null));
attempt('port in use', fn () => $server(port_of($busy)), 'in use');
foreach ([0, -1, INF, NAN] as $i => $timeout) {
    attempt("timeout $i", fn () => $client(timeout: $timeout));
}
attempt('NUL in host', fn () => $manager->createClientSocket("127.0.0.1\0x", port_of($busy)));
attempt('add buffersize', fn () => $manager->addSocket($socket, 0));
attempt('add closed', fn () => $manager->addSocket($closed));
attempt('add string', fn () => $manager->addSocket('x'));

$manager->end();
attempt('server after end', $server);
attempt('client after end', $client);
attempt('add after end', fn () => $manager->addSocket($socket));
check('nothing is left', $manager->getSockets() === [] && descriptors() === $before);
?>
--EXPECT--
server type: InvalidArgumentException
server port -1: InvalidArgumentException
server port 65536: InvalidArgumentException
server buffersize: InvalidArgumentException
client type: InvalidArgumentException
client port -1: InvalidArgumentException
client port 65536: InvalidArgumentException
client buffersize: InvalidArgumentException
backlog: InvalidArgumentException
port null: TypeError
port in use: RuntimeException
timeout 0: InvalidArgumentException
timeout 1: InvalidArgumentException
timeout 2: InvalidArgumentException
timeout 3: InvalidArgumentException
NUL in host: RuntimeException
add buffersize: InvalidArgumentException
add closed: InvalidArgumentException
add string: InvalidArgumentException
server after end: LogicException
client after end: LogicException
add after end: LogicException
nothing is left
