--TEST--
GAsync::fread() and fwrite(): always yield, and leave the stream non-blocking
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = readable_socket('ab');
run_task(function () use ($socket, $peer) {
    GAsync::defer(say('before the write returns'));
    var_dump(GAsync::fwrite(stream: $peer, data: 'c'));
    GAsync::defer(say('before the read returns'));
    var_dump(GAsync::fread(stream: $socket, length: 1));

    var_dump(GAsync::fwrite($peer, 'de', var_dump(...)), GAsync::fread($socket, 1, var_dump(...)));
    echo "no callback yet\n";
});
var_dump(stream_get_meta_data($socket)['blocked'], stream_get_meta_data($peer)['blocked']);
?>
--EXPECT--
before the write returns
int(1)
before the read returns
string(1) "a"
NULL
NULL
no callback yet
int(2)
string(1) "b"
bool(false)
bool(false)
