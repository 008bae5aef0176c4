--TEST--
each(): runs over a long lazy input in flat memory
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/../task/skip.inc';
skip_slow();
skip_without_zend_alloc();
?>
--FILE--
<?php
use GaragLib\GAsync\GAsync;

function items(int $count): Generator
{
    for ($i = 0; $i < $count; $i++) {
        yield $i;
    }
}

$count = PHP_DEBUG ? 100000 : 2000000;
$sum = 0;
$job = function (int $i) use (&$sum) {
    if ($i % 16 === 0) {
        GAsync::yield();
    }
    $sum += $i;
};
GAsync::each(items(1000), $job);
$peak = memory_get_peak_usage();
$sum = 0;
GAsync::each(items($count), $job);
var_dump($sum === $count * ($count - 1) / 2, memory_get_peak_usage() - $peak < 65536);
?>
--EXPECT--
bool(true)
bool(true)
