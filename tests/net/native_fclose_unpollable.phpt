--TEST--
GSocketManager: a stream that cannot be polled is forgotten when it is closed after its input has ended
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
$manager->setOnReceiveCallback(function ($stream) use ($manager) {
    echo $manager->read($stream), "\n";
    for ($i = 0; $i < 5; $i++) {
        GAsync::usleep(0);
    }
    fclose($stream);
});
$manager->addSocket(memory_stream('content'));
GAsync::run(3600);
echo count($manager->getSockets()), "\n";
?>
--EXPECT--
content
0
