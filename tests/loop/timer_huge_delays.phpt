--TEST--
Timers: a huge delay is clamped or refused, and neither fires nor spins
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

attempt('delay NAN', fn () => GAsync::delay(NAN));
attempt('delay -INF', fn () => GAsync::delay(-INF));

$timers = array_map(fn ($duration) => new GTimer($duration, true, say('early')), [PHP_INT_MAX, 1e19, PHP_FLOAT_MAX]);
GAsync::usleep(PHP_INT_MAX, say('early'));
GAsync::msleep(intdiv(PHP_INT_MAX, 1000), say('early'));
GAsync::sleep(intdiv(PHP_INT_MAX, 1000000), say('early'));
foreach ([INF, PHP_INT_MAX] as $seconds) {
    GAsync::async(function () use ($seconds) {
        GAsync::delay($seconds);
        echo "early\n";
    });
}
var_dump(count_turns() < 10);
var_dump(min(array_map(fn ($timer) => $timer->remaining(), $timers)) > 1e9);
?>
--EXPECT--
delay NAN: InvalidArgumentException
delay -INF: InvalidArgumentException
bool(true)
bool(true)
