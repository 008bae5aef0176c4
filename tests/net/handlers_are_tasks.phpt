--TEST--
GSocketManager: a handler may suspend, and later events do not wait for it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
[, $peer] = adopt($manager);
$gate = new GaragLib\GAsync\Channel();
$manager->setOnReceiveCallback(function ($socket) use ($manager, $gate) {
    $data = $manager->read($socket);
    echo "begin $data\n";
    $gate->receive();
    echo "end $data\n";
});
foreach (['a', 'b'] as $data) {
    fwrite($peer, $data);
    settle();
}
$gate->send(1);
$gate->send(2);
$manager->end();
GAsync::run(3600);
?>
--EXPECT--
begin a
begin b
end a
end b
