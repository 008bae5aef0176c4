--TEST--
GSocketManager: close() sends the queue while it goes on receiving, and closes after the disconnect handler
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
[$socket, $peer] = adopt($manager);
$manager->setOnReceiveCallback(say('receive'));
$manager->setOnDisconnectCallback(function ($socket) use ($manager) {
    $manager->close($socket);
    GAsync::msleep(1);
    echo 'disconnect ', json_encode([is_resource($socket), $manager->read($socket)]), "\n";
});
$manager->send($socket, payload(1000000));
$manager->close($socket);
$manager->close($socket);
fwrite($peer, 'late');
settle();
check('open while the peer does not read', is_resource($socket));
run_task(fn () => check('intact', read_all($peer) === payload(1000000)));
var_dump(is_resource($socket), $manager->read($socket));
?>
--EXPECT--
receive
open while the peer does not read
disconnect [true,"late"]
intact
bool(false)
NULL
