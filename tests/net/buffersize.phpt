--TEST--
GSocketManager: $buffersize bounds a read, accepted sockets inherit it, and the last byte is delivered
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

foreach ([[4, 9], [1025, 1026], [8192, 8193], [1024, 30000]] as [$size, $length]) {
    $manager = new GSocketManager();
    $pieces = [];
    $manager->setOnReceiveCallback(function ($socket) use ($manager, &$pieces) {
        $pieces[] = $manager->read($socket);
    });
    fwrite($client = dial(serve($manager, 'tcp', $size)[1]), payload($length));
    until(function () use (&$pieces, $length) {
        return implode($pieces) === payload($length);
    });
    echo "$size: ", json_encode(array_map(strlen(...), $pieces)), "\n";
    $manager->dellAllSockets();
}
?>
--EXPECT--
4: [4,4,1]
1025: [1025,1]
8192: [8192,1]
1024: [30000]
