--TEST--
ProcessPool: calls run side by side up to its size, and the rest wait their turn
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, ProcessPool};

require __DIR__ . '/helpers.inc';

[$left, $right] = gate();
// Neither returns until the other has begun.
$pool = new ProcessPool(function (int $side) use ($left, $right) {
    fwrite([$left, $right][$side], "$side");
    return fread([$left, $right][$side], 1);
}, 2);
show('together', fn () => GAsync::map(['a' => 0, 'b' => 1], $pool));

$pool = new ProcessPool(function (object $item) {
    static $calls = 0;
    return $item->name . ++$calls;
}, 1);
$item = new stdClass();
$tasks = [];
foreach (['a', 'b', 'c', 'd'] as $name) {
    $tasks[] = GAsync::spawn(function () use ($pool, $item, $name) {
        $item->name = $name;
        return $pool($item);
    });
}
show('in order, as they were', fn () => array_map(fn ($task) => $task->await(), $tasks));
?>
--EXPECT--
together: {"a":"1","b":"0"}
in order, as they were: ["a1","b2","c3","d4"]
