--TEST--
I/O failures: a RuntimeException with the system's reason, and no notice
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

set_error_handler(say('error handler'));
run_task(function () {
    attempt('directory', fn () => GAsync::fread(fopen(__DIR__, 'r'), 10), 'Is a directory');
    attempt('full disk', fn () => GAsync::fwrite(fopen('/dev/full', 'w'), 'x'), 'No space left');

    [$socket, $peer] = socket_pair();
    fclose($peer);
    attempt('socket', fn () => GAsync::fwrite($socket, 'x'), 'Broken pipe');

    $process = proc_open(['true'], [['pipe', 'r']], $pipes);
    attempt('pipe', fn () => GAsync::fwrite($pipes[0], payload(2 << 20)), 'Broken pipe');
    proc_close($process);

    // Closing with unread data resets the connection.
    [$socket, $peer] = tcp_pair();
    GAsync::fwrite($socket, 'unread');
    stream_socket_recvfrom($peer, 1, STREAM_PEEK);
    fclose($peer);
    attempt('reset', fn () => GAsync::fread($socket, 10), 'reset by peer');
    attempt('then', fn () => GAsync::fread($socket, 10));
});

GAsync::fwrite(fopen('/dev/full', 'w'), 'x', say('never'));
attempt('with a callback', fn () => GAsync::run(3600), 'No space left');
?>
--EXPECT--
directory: RuntimeException
full disk: RuntimeException
socket: RuntimeException
pipe: RuntimeException
reset: RuntimeException
then: ""
with a callback: RuntimeException
