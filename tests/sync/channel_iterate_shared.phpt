--TEST--
Channel: tasks that each iterate share the values, and sharing one iterator throws
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/../task/helpers.inc';

$channel = new Channel();
$readers = array_map(fn () => GAsync::spawn('iterator_to_array', $channel), [1, 2]);
for ($i = 0; $i < 6; $i++) {
    settle();
    $channel->send($i);
}
$channel->close();
attempt(fn () => GAsync::all($readers));

$iterator = (new Channel())->getIterator();
attempt(fn () => GAsync::all([$iterator->current(...), $iterator->current(...)]));
?>
--EXPECT--
[[0,2,4],[1,3,5]]
LogicException: Two tasks cannot share one iterator: let each iterate over the Channel itself
