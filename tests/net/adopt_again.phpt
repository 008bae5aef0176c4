--TEST--
GSocketManager: a socket that leaves a manager and returns while its handler waits is still read
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

[$manager, $other] = [loud_manager(), new GSocketManager()];
[$socket, $peer] = adopt($manager);
$manager->setOnReceiveCallback(function ($socket) use ($manager, $other) {
    echo $manager->read($socket), "\n";
    foreach ([$other, $manager] as $next) {
        GAsync::removeStream($socket);
        $next->addSocket($socket);
    }
});
foreach (['first', 'second'] as $data) {
    fwrite($peer, $data);
    settle();
}
?>
--EXPECT--
first
second
