--TEST--
examples/workers.php gets the result of each of its three children
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skipif.inc';
?>
--FILE--
<?php
require __DIR__ . '/example.inc';

ob_start();
run_example('workers');
// The children may end in any order.
$lines = explode("\n", trim(preg_replace('/Child \d+/', 'Child', ob_get_clean())));
sort($lines);
echo implode("\n", $lines), "\n";
?>
--EXPECT--
Child ended: 1229 primes below 10000
Child ended: 2262 primes below 20000
Child ended: 3245 primes below 30000
Child started
Child started
Child started
exit 0
