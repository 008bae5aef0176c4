--TEST--
A stream that raises a notice as its task returns does not crash the engine
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

function doomed()
{
    [$near] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
    // The filter holds the byte back until the stream closes, and by then the peer is gone.
    stream_filter_append($near, 'convert.base64-encode', STREAM_FILTER_WRITE);
    fwrite($near, 'x');
    return $near;
}

GAsync::spawn(fn ($stream) => null, doomed())->await();
GAsync::spawn(function () {
    $stream = doomed();
})->await();
echo "done\n";
?>
--EXPECTF--
Notice: {task}(): Send of 4 bytes failed with errno=32 Broken pipe in %s on line %d

Notice: {task}(): Send of 4 bytes failed with errno=32 Broken pipe in %s on line %d
done
