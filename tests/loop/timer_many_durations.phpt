--TEST--
GTimer: thousands of timers of many durations, some stopped or restarted, fire once each in order of deadline
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

mt_srand(7);
foreach ([1, 10, 40, 3000] as $kinds) {
    $timers = $bounds = $fired = [];
    $start = function (int $i) use (&$timers, &$bounds) {
        $before = GAsync::now();
        $timers[$i]->start();
        $bounds[$i] = [$before + $timers[$i]->getDuration(), GAsync::now() + $timers[$i]->getDuration()];
    };
    for ($i = 0; $i < 2000; $i++) {
        $timers[$i] = new GTimer(mt_rand(1, $kinds) * 20000 / $kinds, false, function () use ($i, &$fired) {
            $fired[] = $i;
        });
        $start($i);
        $other = mt_rand(max(0, $i - 30), $i);
        if ($i % 3 === 0) {
            $timers[$other]->stop();
            unset($bounds[$other]);
        } elseif ($i % 7 === 0) {
            $start($other);
        }
    }
    GAsync::run();

    $overtaken = 0;
    for ($i = 1; $i < count($fired); $i++) {
        $overtaken += (int) ($bounds[$fired[$i - 1]][0] > $bounds[$fired[$i]][1] + 1e-8);
    }
    sort($fired);
    ksort($bounds);
    echo $kinds, ': ', $overtaken, ' out of order, ', $fired === array_keys($bounds) ? 'each once' : 'wrong set', "\n";
}
?>
--EXPECT--
1: 0 out of order, each once
10: 0 out of order, each once
40: 0 out of order, each once
3000: 0 out of order, each once
