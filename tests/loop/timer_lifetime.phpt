--TEST--
GTimer: the loop holds an active timer, and an inactive one is freed, cycles included
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

$reference = WeakReference::create(new GTimer(0, false, say('a bare timer fires')));
gc_collect_cycles();
GAsync::run();
var_dump($reference->get());

$timer = new GTimer(3600e6, true);
$timer->setCallback(fn () => $timer);
$reference = WeakReference::create($timer);
unset($timer);
gc_collect_cycles();
$reference->get()->stop();
gc_collect_cycles();
var_dump($reference->get());

$held = new OnDestruct(say('callback released'));
$timer = new GTimer(3600e6, false, fn () => $held);
unset($held);
$timer->stop();
echo "stopped\n";
$timer->clear();
echo "cleared\n";
?>
--EXPECT--
a bare timer fires
NULL
NULL
stopped
callback released
cleared
