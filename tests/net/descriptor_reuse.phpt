--TEST--
GSocketManager: a late reply to a client that has left does not reach the one that got its descriptor
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
$gate = new GaragLib\GAsync\Channel();
$manager->setOnErrorCallback(fn () => null);
$manager->setOnReceiveCallback(function ($socket) use ($manager, $gate) {
    $gate->receive();
    attempt('reply', fn () => $manager->send($socket, 'secret'));
    $manager->close($socket);
    $manager->delSocket($socket);
});
[, $port] = serve($manager);
fwrite($first = dial($port), 'job');
until(fn () => $manager->read(array_values($manager->getSockets())[1] ?? STDIN, false) !== null);
$numbers = descriptors();
reset_connection(array_values($manager->getSockets())[1], $first);
until(fn () => count($manager->getSockets()) === 1);

$second = dial($port);
until(fn () => count($manager->getSockets()) === 2);
check('same numbers', descriptors() === $numbers);
$gate->send(1);
settle();
echo json_encode([drain($second), feof($second), count($manager->getSockets())]), "\n";
?>
--EXPECT--
same numbers
reply: InvalidArgumentException
["",false,2]
