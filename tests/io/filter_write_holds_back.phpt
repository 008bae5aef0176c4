--TEST--
Write filters: one that holds its output back still completes the write
--EXTENSIONS--
gasync
zlib
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

$data = payload(100000);
[$socket, $peer] = socket_pair();
foreach ([$socket, $file = tmpfile()] as $stream) {
    $filter = stream_filter_append($stream, 'zlib.deflate', STREAM_FILTER_WRITE);
    run_task(fn () => var_dump(GAsync::fwrite($stream, 'x'), GAsync::fwrite($stream, $data)));
    stream_filter_remove($filter);
}
var_dump(gzinflate(drain($peer)) === "x$data", gzinflate(stream_get_contents($file, offset: 0)) === "x$data");
?>
--EXPECT--
int(1)
int(100000)
int(1)
int(100000)
bool(true)
bool(true)
