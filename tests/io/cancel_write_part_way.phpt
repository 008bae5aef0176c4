--TEST--
Cancellation: after a write is cancelled part-way, later writes fail and reads go on
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = readable_socket('in');
[$filtered, $filteredPeer] = readable_socket('in');
stream_filter_append($filtered, 'string.rot13', STREAM_FILTER_WRITE);

foreach (['socket' => $socket, 'filtered' => $filtered, 'file' => tmpfile()] as $name => $stream) {
    $task = GAsync::spawn(GAsync::fwrite(...), $stream, str_repeat('.', 1000000));
    GAsync::async(fn () => attempt("$name, queued", fn () => GAsync::fwrite($stream, 'x'), 'part-way'));
    GAsync::runOnce(0, 0);
    $task->cancel();
    GAsync::run(3600);
    GAsync::init();
    run_task(function () use ($name, $stream) {
        attempt("$name, later", fn () => GAsync::fwrite($stream, 'x'), 'part-way');
        attempt("$name, read", fn () => GAsync::fread($stream, 10));
    });
}
var_dump(trim(drain($peer) . drain($filteredPeer), '.'));
?>
--EXPECT--
socket, queued: RuntimeException
socket, later: RuntimeException
socket, read: "in"
filtered, queued: RuntimeException
filtered, later: RuntimeException
filtered, read: "in"
file, queued: RuntimeException
file, later: RuntimeException
file, read: ""
string(0) ""
