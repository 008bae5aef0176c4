--TEST--
Workers do not repeat the parent's random numbers, or one another's
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\ProcessPool;

require __DIR__ . '/helpers.inc';

$draw = fn () => mt_rand() . mt_rand();
mt_srand(1);
$draw();
$pool = new ProcessPool($draw, 3);
show('distinct', fn () => count(array_unique([$pool(), $pool(), $pool(), $draw()])));
?>
--EXPECT--
distinct: 4
