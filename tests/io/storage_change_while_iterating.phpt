--TEST--
GResourceStorage: removing or adding entries while iterating skips nothing
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GResourceStorage;

require __DIR__ . '/streams.inc';

$changes = [
    'current' => fn ($storage, $all, $index) => $storage->detach($all[$index]),
    'current and next' => fn ($storage, $all, $index) => $storage->removeAll(array_slice($all, $index, 2)),
    'next' => fn ($storage, $all, $index) => $storage->removeAll(array_slice($all, $index + 1, 1)),
    'earlier' => fn ($storage, $all, $index) => $storage->removeAll(array_slice($all, 0, $index)),
    'replace' => function ($storage, $all, $index) {
        $storage->detach($all[$index]);
        if ($index < 6) {
            $storage[$all[$index + 6]] = $index + 6;
        }
    },
];
$all = array_map(fn () => memory_stream(''), range(0, 11));
foreach ($changes as $name => $change) {
    $storage = new GResourceStorage();
    for ($index = 0; $index < 6; $index++) {
        $storage[$all[$index]] = $index;
    }
    echo "$name:";
    foreach ($storage as $resource) {
        echo ' ', $storage->getInfo();
        $change($storage, $all, $storage->getInfo());
    }
    echo ', ', count($storage), " left\n";
}
?>
--EXPECT--
current: 0 1 2 3 4 5, 0 left
current and next: 0 2 4, 0 left
next: 0 2 4, 3 left
earlier: 0 1 2 3 4 5, 1 left
replace: 0 1 2 3 4 5 6 7 8 9 10 11, 0 left
