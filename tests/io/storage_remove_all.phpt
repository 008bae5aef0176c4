--TEST--
GResourceStorage::removeAll() and removeAllExcept(): return the number removed
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GResourceStorage;

require __DIR__ . '/streams.inc';

$all = array_map(fn () => memory_stream(''), range(0, 4));
$try = function (string $label, Closure $remove) use ($all) {
    $storage = new GResourceStorage();
    array_map($storage->attach(...), $all, array_keys($all));
    attempt($label, fn () => [$remove($storage), implode('', $storage->toArray(true))]);
};
$try('array', fn ($storage) => $storage->removeAll([$all[1], $all[1], $all[3], STDIN]));
$try('generator', fn ($storage) => $storage->removeAll(storage: (fn () => yield $all[0])()));
$try('itself', fn ($storage) => $storage->removeAll($storage));
$try('except', fn ($storage) => $storage->removeAllExcept([$all[4], $all[0], STDIN]));
$try('except itself', fn ($storage) => $storage->removeAllExcept($storage));
$try('except nothing', fn ($storage) => $storage->removeAllExcept([]));
$try('throwing', fn ($storage) => $storage->removeAll((fn () => yield throw new DomainException())()));
?>
--EXPECT--
array: [2,"024"]
generator: [1,"1234"]
itself: [5,""]
except: [3,"04"]
except itself: [0,"01234"]
except nothing: [5,""]
throwing: DomainException
