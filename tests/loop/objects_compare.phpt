--TEST--
Timers, tasks and channels: each is equal only to itself, so in_array() finds the right one
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync, GTimer};

$makers = [fn () => new GTimer(0, false), fn () => GAsync::spawn(fn () => null), fn () => new Channel()];
foreach ($makers as $make) {
    $objects = [$make(), $make()];
    echo json_encode([array_search($objects[1], $objects), in_array($make(), $objects), $objects[0] == true]), "\n";
}
GAsync::run();
?>
--EXPECT--
[1,false,true]
[1,false,true]
[1,false,true]
