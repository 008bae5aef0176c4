--TEST--
GTimer: a repeating timer is re-armed before its callback, and missed periods are not made up
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

$count = 0;
$begin = hrtime(true);
$total = 0.0;
$made = new GTimer(2000, true, function (GTimer $timer, float $elapsed) use (&$count, &$total, &$made) {
    $total += $elapsed;
    echo json_encode([$timer === $made, $elapsed >= 0.002, $timer->hasResult()]), "\n";
    if (++$count === 4) {
        $timer->stop();
    }
});
usleep(20000);
GAsync::run(3600);
var_dump($total >= 0.026, $total <= (hrtime(true) - $begin) / 1e9);
?>
--EXPECT--
[true,true,false]
[true,true,false]
[true,true,false]
[true,true,false]
bool(true)
bool(true)
