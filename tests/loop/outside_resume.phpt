--TEST--
Loop: a task resumed by outside code does not get the abandoned result in its next wait
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

[$socket, $peer] = socket_pair();
GAsync::async(function () use (&$fiber, $socket, $peer) {
    $fiber = Fiber::getCurrent();
    var_dump(GAsync::usleep(1000));
    var_dump(GAsync::fread($socket, 10));
    fwrite($peer, 'data');
    var_dump(GAsync::msleep(20) >= 0.02);
    var_dump(GAsync::fread($socket, 10));
});
GAsync::defer(function () use (&$fiber) {
    $fiber->resume('instead of the sleep');
    $fiber->resume('instead of the read');
});
GAsync::run(3600);
?>
--EXPECT--
string(20) "instead of the sleep"
string(19) "instead of the read"
bool(true)
string(4) "data"
