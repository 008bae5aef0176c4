--TEST--
examples/sockets.php serves three clients and shuts down
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skipif.inc';
?>
--FILE--
<?php
require __DIR__ . '/example.inc';

run_example('sockets');
?>
--EXPECTF--
Listening on 127.0.0.1:%d
one -> ONE
two -> TWO
three -> THREE
The server has closed
exit 0
