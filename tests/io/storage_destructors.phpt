--TEST--
GResourceStorage: a value's destructor may change the storage, and cycles are collected
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GResourceStorage;

require __DIR__ . '/streams.inc';

$actions = [
    'replace' => fn ($storage, $key) => $storage[$key] = 'new',
    'setInfo' => fn ($storage) => $storage->setInfo('new'),
    'detach' => fn ($storage, $key) => $storage->detach($key),
    'removeAllExcept' => fn ($storage) => $storage->removeAllExcept([]),
];
foreach ($actions as $name => $action) {
    $storage = new GResourceStorage();
    $storage[$key = memory_stream('')] = new OnDestruct(function () use ($storage) {
        $storage->removeAllExcept([]);
        for ($i = 0; $i < 20; $i++) {
            $storage[memory_stream('')] = $i;
        }
    });
    $storage[memory_stream('')] = 'other';
    $action($storage, $key);
    echo "$name: ", count($storage), "\n";
}

$storage = (new ReflectionClass(GResourceStorage::class))->newInstanceWithoutConstructor();
$storage[STDIN] = [$storage, new OnDestruct(say('collected'))];
unset($storage);
gc_collect_cycles();
echo "end\n";
?>
--EXPECT--
replace: 20
setInfo: 20
detach: 20
removeAllExcept: 20
collected
end
