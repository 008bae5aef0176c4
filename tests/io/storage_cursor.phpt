--TEST--
GResourceStorage: one shared cursor, a snapshot iterator, and an independent clone
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GResourceStorage;

require __DIR__ . '/streams.inc';

$storage = new GResourceStorage();
foreach (['a', 'b', 'c'] as $name) {
    $storage[memory_stream('')] = $name;
}
foreach ($storage as $id => $resource) {
    $storage->setInfo($storage->getInfo() . (int) ($id === (int) $resource));
}
$storage->setInfo('past the end');
attempt('end', fn () => [$storage->valid(), $storage->key(), $storage->current(), $storage->getInfo()]);

$storage->rewind();
$storage->next();
$snapshot = $storage->getIterator();
$resources = $storage->toArray();
$copy = clone $storage;
$copy->setInfo('changed');
$storage->detach($storage->current());
attempt('original', fn () => array_values($storage->toArray(true)));
attempt('clone', fn () => array_values($copy->toArray(true)));
attempt('snapshot', fn () => iterator_to_array($snapshot) === $resources);
?>
--EXPECT--
end: [false,null,false,null]
original: ["a1","c1"]
clone: ["a1","changed","c1"]
snapshot: true
