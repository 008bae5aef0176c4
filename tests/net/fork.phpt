--TEST--
GSocketManager: fork() closes the child's copies without events, keeps the handlers and undoes end()
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$manager = loud_manager();
[$socket, $peer] = adopt($manager, tcp_pair());
fwrite($peer, 'for the parent');
$manager->send($socket, 'once');
$manager->end();
in_child(function () use ($manager, $socket) {
    GAsync::fork();
    GAsync::run(3600);
    echo count($manager->getSockets()), " kept, unread\n";
    $manager->fork();
    echo json_encode([$manager->getSockets(), is_resource($socket)]), "\n";
    $manager->addSocket(readable_socket('for the child')[0]);
    GAsync::run(3600);
});
echo fread($socket, 100), "\n";
run_task(fn () => say(read_all($peer))());
?>
--EXPECT--
1 kept, unread
[[],false]
receive "for the child"
disconnect
for the parent
disconnect
once
