--TEST--
GSocketManager: a closed socket discards the input of a peer that writes everything before it reads
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$manager = new GSocketManager();
[$socket, $peer] = adopt($manager, tcp_pair());
$queued = fill($socket);
fwrite($peer, 'unread');
$manager->close($socket);
run_task(function () use ($peer, $queued) {
    GAsync::fwrite($peer, str_repeat('x', 12000000));
    check('all arrived', strlen(read_all($peer)) === $queued);
});
?>
--EXPECT--
all arrived
