--TEST--
GSocketManager: a full inbox is an error only if nothing takes it, or raises the limit, in time
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_if_slow();
?>
--FILE--
<?php
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$managers = $pairs = [];
foreach (['taken', 'raised', 'left'] as $name) {
    $manager = $managers[$name] = new GSocketManager();
    $manager->setSocketLimits(receiveBytes: 4);
    $manager->setOnErrorCallback(function ($socket, $error) use ($manager, $name) {
        echo "$name: {$error->getMessage()}: {$manager->read($socket)}\n";
    });
    $pairs[$name] = adopt($manager, size: 4);
    fwrite($pairs[$name][1], 'abcdef');
}
settle(3);
echo $managers['taken']->read($pairs['taken'][0]), "\n";
$managers['raised']->setSocketLimits(receiveBytes: 100);
until(fn () => !$managers['left']->getSockets());
echo $managers['taken']->read($pairs['taken'][0]), "\n", $managers['raised']->read($pairs['raised'][0]), "\n";
?>
--EXPECT--
abcd
left: The receive buffer has reached its limit of 4 bytes, and nothing takes it with read(): abcd
ef
abcdef
