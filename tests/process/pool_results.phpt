--TEST--
ProcessPool: values, named arguments and any kind of callable
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, ProcessPool};

require __DIR__ . '/helpers.inc';

enum Suit
{
    case Hearts;
}

show('size', fn () => new ProcessPool('trim', 0));
$pool = new ProcessPool(fn ($value) => $value, size: 2);
$cycle = new stdClass();
$cycle->self = $cycle;
$values = [null, false, true, 0, -0.0, 0.1, INF, '', "\0\xff", [], ['a' => [1]], Suit::Hearts, new ArrayObject([1])];
foreach ([...$values, $cycle] as $value) {
    echo serialize($pool($value)) === serialize($value) ? '.' : 'differs';
}
echo "\n";

$pool = new ProcessPool(fn ($a, $b = 'b', ...$rest) => [$a, $b, $rest], 1);
show('named', fn () => $pool(1, c: 3));
show('named', fn () => $pool(b: 2, a: 1));
show('missing', fn () => $pool(b: 2));
show('function', fn () => (new ProcessPool('str_pad', 1))('a', 3, pad_string: '-'));
show('method', fn () => (new ProcessPool([new ArrayObject([1, 2]), 'count'], 1))());
show('waits', fn () => (new ProcessPool(fn () => GAsync::map([1, 2], fn ($n) => GAsync::msleep(1) ? $n : 0), 1))());
?>
--EXPECTF--
size: InvalidArgumentException: %s
..............
named: [1,"b",{"c":3}]
named: [1,2,[]]
missing: ArgumentCountError: %s
function: "a--"
method: 2
waits: [1,2]
