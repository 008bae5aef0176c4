--TEST--
Cancellation: data already handed over wins, and then every operation throws until a shield
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = readable_socket('aabb');
$task = GAsync::spawn(function () use ($socket) {
    attempt('handed over', fn () => GAsync::fread($socket, 2));
    attempt('read', fn () => GAsync::fread($socket, 2));
    attempt('write', fn () => GAsync::fwrite($socket, 'lost'));
    attempt('sleep', fn () => GAsync::usleep(0));
    attempt('open', fn () => GAsync::fopen('test://', 'r', false, Wrapper::context(open: say('never'))));
    attempt('shielded', fn () => GAsync::shield(fn () => [GAsync::fread($socket, 2), GAsync::fwrite($socket, 'bye')]));
});
GAsync::defer(function () use ($task) {
    GAsync::dispatch(3600, 0);
    $task->cancel();
});
GAsync::run(3600);
var_dump(drain($peer));
?>
--EXPECT--
handed over: "aa"
read: CancelledError
write: CancelledError
sleep: CancelledError
open: CancelledError
shielded: ["bb",3]
string(3) "bye"
