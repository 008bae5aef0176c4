--TEST--
ProcessPool: large values, several at once
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/../task/skip.inc';
skip_slow();
?>
--INI--
memory_limit=512M
--FILE--
<?php
use GaragLib\GAsync\{GAsync, ProcessPool};

require __DIR__ . '/helpers.inc';

$pool = new ProcessPool('strrev', 2);
$values = array_map(random_bytes(...), [16 << 20, 1, 5 << 20, 65536, 212992]);
show('strings', fn () => GAsync::map($values, $pool) === array_map('strrev', $values));
$pool = new ProcessPool('array_reverse', 1);
show('array', fn () => $pool(range(1, 200000)) === range(200000, 1));
?>
--EXPECT--
strings: true
array: true
