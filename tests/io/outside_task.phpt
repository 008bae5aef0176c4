--TEST--
GAsync::fread() and fwrite(): outside a task they need a callback, and the refusal changes nothing
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = readable_socket();
$try = function () use ($socket) {
    attempt('read', fn () => GAsync::fread($socket, 1));
    attempt('write', fn () => GAsync::fwrite($socket, 'lost'));
};
$try();
run_task(fn () => (new Fiber($try))->start());
var_dump(stream_get_meta_data($socket)['blocked'], drain($socket), drain($peer));
?>
--EXPECT--
read: LogicException
write: LogicException
read: LogicException
write: LogicException
bool(true)
string(1) "x"
string(0) ""
