--TEST--
usort() keeps its own comparison while other tasks sort
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$sort = function (int $sign) {
    $list = [3, 1, 4, 5, 2];
    usort($list, fn ($a, $b) => GAsync::yield() ?? $sign * ($a <=> $b));
    return implode($list);
};
$task = GAsync::spawn($sort, -1);
echo $sort(1), ' ', $task->await(), "\n";
attempt(fn () => GAsync::map([1, -1, 1], $sort));
?>
--EXPECT--
12345 54321
["12345","54321","12345"]
