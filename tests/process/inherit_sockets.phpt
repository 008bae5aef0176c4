--TEST--
A worker closes its copies of other managers' sockets, but for one that is its argument
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, ProcessPool};
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/helpers.inc';

$sockets = new GSocketManager();
$port = 0;
$listener = $sockets->createServerSocket('127.0.0.1', $port);
[$managed, $peer] = gate();
[$passed, $passedPeer] = gate();
$sockets->addSocket($managed);
$sockets->addSocket($passed);
$pool = new ProcessPool('trim', 2);
$sibling = start_job(hang(...));
$sockets->send($managed, 'queued once');
$count = fn () => count(preg_grep('/^socket:|pidfd/', open_files()));
$before = $count();

[$here, $there] = gate();
$manager = start_job(function (Job $job, $passed) use ($listener, $managed, $there, $count, $before) {
    fwrite($passed, 'from the worker');
    // Two managed sockets, and a channel and perhaps a pidfd for each of three processes; less the three new ones.
    show('open', fn () => [is_resource($listener), is_resource($managed), in_array($before - $count(), [2, 5])]);
    fwrite($there, 'x');
    fread($there, 1);
}, $passed);
fread($here, 1);
echo fread($passedPeer, 100), "\n";
$sibling->close();
$sockets->end();
while ($sockets->getSockets()) {
    GAsync::delay(0.001);
}

echo stream_get_contents($peer), "\n";
show('the port is free', fn () => (bool) stream_socket_server("tcp://127.0.0.1:$port"));
fwrite($here, 'x');
$manager->wait(3600);
?>
--EXPECT--
open: [false,false,true]
from the worker
queued once
the port is free: true
code 0
