--TEST--
GSocketManager: send() throws once the queue has reached the limit, and leaves no gap
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
$manager->setSocketLimits(sendBytes: 10);
[$socket, $peer] = adopt($manager);
foreach (['123456789', 'goes past', 'refused', ''] as $data) {
    attempt("'$data'", fn () => $manager->send($socket, $data));
}
$manager->waitForDrain($socket);
$manager->send($socket, '!');
settle();
echo drain($peer), "\n";

[$udp, $port] = serve($manager, 'udp');
$manager->send($udp, '', "127.0.0.1:$port");
attempt('empty datagrams count', fn () => $manager->send($udp, '', "127.0.0.1:$port"));
?>
--EXPECT--
'123456789': null
'goes past': null
'refused': OverflowException
'': null
123456789goes past!
empty datagrams count: OverflowException
