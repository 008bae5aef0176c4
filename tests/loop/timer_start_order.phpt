--TEST--
GTimer: equal durations fire in start order, and sleeps follow the timers of their pass
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

GAsync::usleep(1000, say('sleep 1'));
$restarted = new GTimer(1000, false, say('restarted'));
new GTimer(1000, false, say('timer 1'));
GAsync::usleep(1000, say('sleep 2'));
new GTimer(1000, false, function () use (&$skipped) {
    echo "timer 2\n";
    $skipped->stop();
});
$skipped = new GTimer(1000, false, say('stopped during the pass'));
$restarted->start();
usleep(2000);
GAsync::runOnce();
?>
--EXPECT--
timer 1
timer 2
restarted
sleep 1
sleep 2
