--TEST--
examples/callbacks.php passes lines through a socket pair
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skipif.inc';
?>
--FILE--
<?php
require __DIR__ . '/example.inc';

run_example('callbacks');
?>
--EXPECT--
The loop has started
Tick 1
Tick 2
Last tick
The writer has closed its end
The loop is out of work
exit 0
