--TEST--
GTimer: without a callback the elapsed time is the result, which start() and clear() drop
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

$timer = new GTimer(1000, false);
$fire = function () use ($timer) {
    $timer->start();
    GAsync::run(3600);
};

GAsync::run(3600);
$timer->stop();
$timer->stop();
attempt('after stop', fn () => [$timer->hasResult(), $timer->getResult() >= 0.001, $timer->getResult()]);
$fire();
$timer->start();
attempt('after start', $timer->hasResult(...));
$fire();
$timer->setCallback(say('cleared callback'));
$timer->clear();
attempt('after clear', $timer->hasResult(...));
$fire();
attempt('restarted', $timer->hasResult(...));

$repeating = new GTimer(1000, true);
while (!$repeating->hasResult()) {
    GAsync::runOnce();
}
$repeating->setCallback(function (GTimer $timer) {
    attempt('in a callback', $timer->hasResult(...));
    $timer->stop();
});
GAsync::run(3600);
?>
--EXPECT--
after stop: [true,true,null]
after start: false
after clear: false
restarted: true
in a callback: false
