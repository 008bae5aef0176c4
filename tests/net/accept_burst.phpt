--TEST--
GSocketManager: the backlog holds a burst, which is accepted in bounded batches
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
[, $port] = serve($manager);
$clients = array_map(fn () => dial($port), range(1, 100));
GAsync::runOnce();
$accepted = count($manager->getSockets()) - 1;
check('several in one turn, but not all', $accepted > 1 && $accepted < 100);
until(fn () => count($manager->getSockets()) === 101);
echo "all accepted\n";
?>
--EXPECT--
several in one turn, but not all
all accepted
