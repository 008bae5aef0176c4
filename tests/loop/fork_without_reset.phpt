--TEST--
fork(): without GAsync::fork(), each process goes on with its own copy of the work
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

[$socket, $peer] = socket_pair();
GAsync::async(function () use ($socket) {
    $name = GAsync::fread($socket, 10);
    GAsync::usleep(100);
    echo "read by the $name\n";
});
GAsync::runOnce(0, 1000);

$finish = function (string $name) use ($peer) {
    GAsync::usleep(1000, fn () => fwrite($peer, $name));
    GAsync::run(3600);
};
in_child(fn () => $finish('child'));
$finish('parent');
?>
--EXPECT--
read by the child
read by the parent
