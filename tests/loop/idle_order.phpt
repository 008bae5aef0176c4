--TEST--
Idles: called once a turn in order of registration, and adding again keeps the place
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GStream};

require __DIR__ . '/helpers.inc';

$first = new Watcher(say('first: method'));
$second = new Watcher(say('second: method'));
GAsync::addIdle($first);
GAsync::addIdle(objStream: $second, callback: function (...$arguments) use ($second) {
    echo 'second: callback ', json_encode($arguments === [$second]), "\n";
});
GAsync::runOnce(0, 0);

GAsync::addIdle($second);
GAsync::addIdle($first, say('first: callback'));
GAsync::removeIdle(new GStream());
GAsync::runOnce(0, 0);

GAsync::removeIdle($first);
GAsync::addIdle($first);
GAsync::runOnce(0, 0);
?>
--EXPECT--
first: method
second: callback true
first: callback
second: method
second: method
first: method
