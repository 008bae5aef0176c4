--TEST--
GSocketManager: read and write filters apply, and a full socket loses none of their output
--EXTENSIONS--
gasync
--FILE--
<?php
require __DIR__ . '/sockets.inc';

$manager = loud_manager();
[$socket, $peer] = socket_pair();
stream_filter_append($socket, 'string.toupper', STREAM_FILTER_READ);
stream_filter_append($socket, 'string.rot13', STREAM_FILTER_WRITE);
$manager->addSocket($socket);
fwrite($peer, 'quiet');
$manager->send($socket, payload(1000000));
settle();
$manager->close($socket);
run_task(fn () => check('intact', read_all($peer) === str_rot13(payload(1000000))));
?>
--EXPECT--
receive "QUIET"
disconnect
intact
