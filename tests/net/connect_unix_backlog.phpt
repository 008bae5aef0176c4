--TEST--
GAsync::connect(): waits for room in a Unix listener's backlog
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$address = "unix://\0gasync-" . getmypid();
$server = stream_socket_server($address, context: stream_context_create(['socket' => ['backlog' => 0]]));
$tasks = array_map(fn () => GAsync::spawn(GAsync::connect(...), $address), [1, 2, 3]);
settle();
echo json_encode(array_map(fn ($task) => $task->isDone(), $tasks)), "\n";
$accepted = array_map(fn () => GAsync::accept($server), $tasks);
echo json_encode(array_map(fn ($task) => is_resource($task->await()), $tasks)), "\n";
?>
--EXPECT--
[true,false,false]
[true,true,true]
