--TEST--
GSocketManager: a graceful close waits for room for what write filters have held back
--EXTENSIONS--
gasync
zlib
--FILE--
<?php
require __DIR__ . '/sockets.inc';

$manager = loud_manager();
[$socket, $peer] = adopt($manager);
$filler = fill($socket);
$filter = stream_filter_append($socket, 'zlib.deflate', STREAM_FILTER_WRITE);
stream_filter_append($socket, 'convert.base64-encode', STREAM_FILTER_WRITE);
$manager->send($socket, 'held back until the end');
$manager->close($socket);
settle();
run_task(fn () => var_dump(gzinflate(base64_decode(substr(read_all($peer), $filler)))));
var_dump(is_resource($filter));
?>
--EXPECT--
disconnect
string(23) "held back until the end"
bool(false)
