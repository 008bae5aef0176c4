--TEST--
GTimer: timers due in one pass fire by deadline, whatever was stopped or restarted
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

mt_srand(1);
$fired = $timers = $bounds = [];
$start = function (int $id) use (&$timers, &$bounds) {
    $before = hrtime(true);
    $timers[$id]->start();
    $duration = $timers[$id]->getDuration() * 1e9;
    $bounds[$id] = [$before + $duration - 1, hrtime(true) + $duration + 1];
};
for ($id = 0; $id < 600; $id++) {
    $timers[$id] = new GTimer(mt_rand(0, 20000), false, function () use ($id, &$fired) {
        $fired[] = $id;
    });
    $start($id);
}
foreach (array_rand($timers, 200) as $id) {
    $start($id);
}
foreach (array_rand($timers, 200) as $id) {
    $timers[$id]->stop();
    unset($bounds[$id]);
}
usleep(21000);
GAsync::runOnce();

$reached = $overtaken = 0;
foreach ($fired as $id) {
    $overtaken += $bounds[$id][1] < $reached;
    $reached = max($reached, $bounds[$id][0]);
}
sort($fired);
var_dump($overtaken, $fired === array_keys($bounds));
?>
--EXPECT--
int(0)
bool(true)
