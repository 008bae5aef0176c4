--TEST--
GResourceStorage: an insertion-ordered map by resource or id, in which closed resources stay
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GResourceStorage;

require __DIR__ . '/streams.inc';

[$a, $b, $c] = [memory_stream(''), stream_context_create(), memory_stream('')];
$storage = new GResourceStorage();
$storage[$c] = 'old';
$storage->attach($a);
$storage->attach(resource: $b, assoc: 'b');
$storage[$c] = 'c';

var_dump($storage->toArray() === [(int) $c => $c, (int) $a => $a, (int) $b => $b]);
var_dump($storage->toArray(data: true) === [(int) $c => 'c', (int) $a => null, (int) $b => 'b']);
attempt('null value', fn () => [isset($storage[$a]), isset($storage[(int) $a]), empty($storage[$a])]);
attempt('absent', fn () => [$storage[STDIN], $storage[-1], isset($storage[0]), $storage->contains(STDIN)]);

fclose($c);
attempt('closed', fn () => [$storage[$c], $storage[(int) $c], $storage->contains($c), count($storage)]);
$storage->detach($c);
$storage->detach($c);
unset($storage[(int) $b], $storage[$a], $storage[$a]);
attempt('emptied', fn () => [count($storage), is_resource($a)]);

$storage->attach(Wrapper::open(close: say('the last reference is gone')));
echo "held\n";
unset($storage);
?>
--EXPECT--
bool(true)
bool(true)
null value: [true,true,true]
absent: [null,null,false,false]
closed: ["c","c",true,3]
emptied: [0,true]
held
the last reference is gone
