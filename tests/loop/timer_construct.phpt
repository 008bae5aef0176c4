--TEST--
GTimer: the duration is in microseconds, finite and not negative
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

foreach ([-1, -0.5, NAN, INF, -INF] as $duration) {
    attempt(var_export($duration, true), fn () => new GTimer($duration, false));
}
attempt('repeat 0', fn () => new GTimer(0, true));
attempt('repeat 0.0', fn () => new GTimer(0.0, true));
GAsync::run(3600);

attempt('0', fn () => (new GTimer(0, false))->getDuration());
attempt('2500000', fn () => (new GTimer(duration: 2500000, repeat: true))->getDuration());
attempt('62500.0', fn () => (new GTimer(62500.0, false, callback: null))->getDuration());
?>
--EXPECT--
-1: InvalidArgumentException
-0.5: InvalidArgumentException
NAN: InvalidArgumentException
INF: InvalidArgumentException
-INF: InvalidArgumentException
repeat 0: InvalidArgumentException
repeat 0.0: InvalidArgumentException
0: 0.0
2500000: 2.5
62500.0: 0.0625
