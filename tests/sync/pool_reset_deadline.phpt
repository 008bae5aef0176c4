--TEST--
Pool: a reset that hangs is given up after ten seconds
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/../task/skip.inc';
skip_slow();
?>
--FILE--
<?php
use GaragLib\GAsync\{GAsync, Pool};

require __DIR__ . '/../task/helpers.inc';

$pool = new Pool(fn () => new Noisy('object'), 1, reset: fn () => forever('reset'));
$start = GAsync::now();
attempt(fn () => $pool->with(fn () => 'result'));
var_dump(GAsync::now() - $start >= 10);
?>
--EXPECT--
reset left
object freed
"result"
bool(true)
