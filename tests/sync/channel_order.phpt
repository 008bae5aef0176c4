--TEST--
Channel: waiting senders and receivers are served first come, first served
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/../task/helpers.inc';

$channel = new Channel(2);
attempt(fn () => [$channel->trySend(1), $channel->trySend(2), $channel->trySend(0), count($channel)]);
foreach ([3, 4, 5] as $value) {
    GAsync::spawn($channel->send(...), $value);
}
settle();
attempt(fn () => [$channel->receive(), $channel->trySend('jumps the line'), count($channel)]);
attempt(fn () => array_map(fn () => $channel->receive(), range(1, 4)));

$receivers = array_map(fn () => GAsync::spawn($channel->receive(...)), range(1, 3));
settle();
array_map($channel->send(...), ['a', 'b', 'c', 'd']);
attempt(fn () => [$channel->receive(), GAsync::all($receivers)]);
?>
--EXPECT--
[true,true,false,2]
[1,false,2]
[2,3,4,5]
["d",["a","b","c"]]
