--TEST--
examples/three-styles.php gets the same result with fibers, callbacks and generators
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skipif.inc';
?>
--FILE--
<?php
require __DIR__ . '/example.inc';

run_example('three-styles');
?>
--EXPECTF--
fibers     {"north":12,"south":9,"west":15} in %d ms
callbacks  {"north":12,"south":9,"west":15} in %d ms
generators {"north":12,"south":9,"west":15} in %d ms
exit 0
