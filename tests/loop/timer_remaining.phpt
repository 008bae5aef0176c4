--TEST--
GTimer::remaining(): counts down to 0.0, also after stop(), and start() renews it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GTimer;

$timer = new GTimer(3600e6, false);
$first = $timer->remaining();
$timer->stop();
usleep(2000);
$second = $timer->remaining();
var_dump($first <= 3600.0, $second > 3000.0, $second <= $first - 0.002);

$before = hrtime(true);
$timer->start();
var_dump($timer->remaining() >= 3599.999999 - (hrtime(true) - $before) / 1e9);

$short = new GTimer(1000, false);
usleep(2000);
var_dump($short->remaining());
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
float(0)
