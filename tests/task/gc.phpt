--TEST--
The collector leaves parked tasks alone, and frees cycles through finished ones
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

$channel = new Channel();
GAsync::async(function () use ($channel) {
    $object = new Noisy('parked');
    $object->link = [$object, Fiber::getCurrent()];
    foreach ((fn () => yield $channel->receive())() as $value) {
        gc_collect_cycles();
        echo "$object->name got $value\n";
    }
});
settle();
gc_collect_cycles();
$channel->send('value');
GAsync::run();
gc_collect_cycles();

$object = new Noisy('result');
$object->link = GAsync::spawn(fn () => $object);
$object->link->await();
unset($object);
gc_collect_cycles();

$object = new Noisy('fiber');
in_task(fn () => ($object->link = Fiber::getCurrent()) ? $object : null);
unset($object);
gc_collect_cycles();
echo "end\n";
?>
--EXPECT--
parked got value
parked freed
result freed
fiber freed
end
