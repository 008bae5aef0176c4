--TEST--
Cycles through a Channel, its iterator or a Pool are collected
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, Pool};

require __DIR__ . '/../task/helpers.inc';

$object = new Noisy('buffered');
$object->link = new Channel(1);
$object->link->send($object);
unset($object);
gc_collect_cycles();

$object = new Noisy('iterated');
$channel = new Channel(1);
$channel->send($object);
$object->link = (function (Channel $channel) {
    foreach ($channel as $value) {
        yield;
    }
})($channel);
$object->link->current();
unset($object, $channel);
gc_collect_cycles();

$object = new Noisy('pooled');
$object->link = new Pool(fn () => $object, 1, fn () => $object, fn () => $object);
$object->link->with(fn () => null);
unset($object);
gc_collect_cycles();
echo "end\n";
?>
--EXPECT--
buffered freed
iterated freed
pooled freed
end
