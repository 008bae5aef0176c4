--TEST--
GDriver::isPollable(): true for sockets and pipes, false for files, memory and wrappers
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GDriver\GDriver;

require __DIR__ . '/streams.inc';

class SocketWrapper
{
    public $context;

    public function __call(string $name, array $arguments): mixed
    {
        return $name === 'stream_stat' ? fstat($GLOBALS['socket']) : $GLOBALS['socket'];
    }
}
stream_wrapper_register('socket', SocketWrapper::class);

[$socket, $peer] = socket_pair();
$streams = [
    'socket' => $socket,
    'udp' => stream_socket_server('udp://127.0.0.1:0', flags: STREAM_SERVER_BIND),
    'pipe' => popen('true', 'r'),
    'file' => fopen(__FILE__, 'r'),
    'directory' => opendir(__DIR__),
    'null device' => fopen('/dev/null', 'r'),
    'memory' => fopen('php://memory', 'r'),
    'temp' => fopen('php://temp', 'r+'),
    'output' => fopen('php://output', 'w'),
    'wrapper around a socket' => fopen('socket://', 'r'),
    'context' => stream_context_create(),
    'closed' => $peer,
    'int' => 1,
];
fclose($peer);
foreach ($streams as $name => $stream) {
    attempt($name, fn () => GDriver::isPollable($stream));
}
?>
--EXPECT--
socket: true
udp: true
pipe: true
file: false
directory: false
null device: false
memory: false
temp: false
output: false
wrapper around a socket: false
context: TypeError
closed: TypeError
int: TypeError
