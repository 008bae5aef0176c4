--TEST--
A deadline over a fan-out of 10,000 jobs leaves nothing running
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

$started = $ended = 0;
$job = function (int $i) use (&$started, &$ended) {
    $started++;
    try {
        $i < 500 ? GAsync::yield() : GAsync::delay(1000);
    } finally {
        $ended++;
    }
};
attempt(fn () => GAsync::timeout(0.05, fn () => GAsync::each(range(1, 10000), $job)));
var_dump($started === $ended, $started < 600);
GAsync::init();
?>
--EXPECT--
TimeoutException: Timed out after 0.05 s
bool(true)
bool(true)
