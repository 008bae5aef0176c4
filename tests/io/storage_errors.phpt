--TEST--
GResourceStorage: refuses what is not a resource, and serialisation
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GResourceStorage;

require __DIR__ . '/streams.inc';

$storage = new GResourceStorage();
$storage->attach($open = memory_stream(''));
$id = (int) $open;
fclose($closed = memory_stream(''));

attempt('attach id', fn () => $storage->attach($id));
attempt('attach closed', fn () => $storage->attach($closed));
attempt('set id', fn () => $storage[$id] = 1);
attempt('append', fn () => $storage[] = $open);
attempt('detach id', fn () => $storage->detach($id));
attempt('contains id', fn () => $storage->contains($id));
attempt('get string', fn () => $storage["$id"]);
attempt('exists null', fn () => $storage->offsetExists(null));
attempt('unset float', fn () => $storage->offsetUnset(1.0));
attempt('removeAll', fn () => $storage->removeAll([$id]));
attempt('removeAllExcept', fn () => $storage->removeAllExcept(['x']));
attempt('serialize()', fn () => serialize($storage));
attempt('unserialize()', fn () => unserialize('O:25:"GaragLib\GResourceStorage":0:{}'));
attempt('method serialize', $storage->serialize(...));
attempt('method unserialize', fn () => $storage->unserialize(''));
attempt('count', $storage->count(...));
?>
--EXPECT--
attach id: InvalidArgumentException
attach closed: InvalidArgumentException
set id: InvalidArgumentException
append: InvalidArgumentException
detach id: InvalidArgumentException
contains id: InvalidArgumentException
get string: InvalidArgumentException
exists null: InvalidArgumentException
unset float: InvalidArgumentException
removeAll: InvalidArgumentException
removeAllExcept: InvalidArgumentException
serialize(): LogicException
unserialize(): LogicException
method serialize: LogicException
method unserialize: LogicException
count: 1
