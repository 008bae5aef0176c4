--TEST--
GAsync::usleep(), msleep() and sleep(): the elapsed seconds, never less than asked
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

run_task(function () {
    foreach ([0, 1, 150, 999, 1001, 5500] as $microseconds) {
        $start = hrtime(true);
        $elapsed = GAsync::usleep(uxec: $microseconds);
        $measured = (hrtime(true) - $start) / 1e9;
        echo json_encode(is_float($elapsed) && $elapsed >= $microseconds / 1e6 && $elapsed <= $measured), "\n";
    }
    var_dump(GAsync::msleep(msec: 7) >= 0.007, is_float(GAsync::sleep(sec: 0)));

    var_dump(GAsync::msleep(3, fn (...$arguments) => var_dump(count($arguments), $arguments[0] >= 0.003)));
    echo "the task goes on\n";
});
?>
--EXPECT--
true
true
true
true
true
true
bool(true)
bool(true)
NULL
the task goes on
int(1)
bool(true)
