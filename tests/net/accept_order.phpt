--TEST--
GAsync::accept(): tasks are served in order, and a cancelled one takes no connection
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$server = stream_socket_server('tcp://127.0.0.1:0');
$tasks = array_map(fn () => GAsync::spawn(fn () => read_all(GAsync::accept($server))), [0, 1, 2]);
settle();
foreach (['first', 'second'] as $data) {
    fwrite(dial(port_of($server)), $data);
}
// The first task has been told of a connection by the time it is cancelled.
GAsync::dispatch(10, 0);
$tasks[0]->cancel();
foreach ($tasks as $i => $task) {
    attempt("task $i", $task->await(...));
}
?>
--EXPECT--
task 0: CancelledError
task 1: "first"
task 2: "second"
