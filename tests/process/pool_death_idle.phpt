--TEST--
ProcessPool: a worker that died while idle fails no call, and is reaped and replaced
--EXTENSIONS--
gasync
pcntl
posix
--FILE--
<?php
use GaragLib\GAsync\{GAsync, ProcessPool};

require __DIR__ . '/helpers.inc';

$pool = new ProcessPool('getmypid', 2);
$dead = [$pool(), $pool()];
foreach ($dead as $pid) {
    posix_kill($pid, SIGKILL);
    ends($pid);
}
$pids = GAsync::map([1, 2], fn () => $pool());
show('new workers', fn () => count(array_unique(array_diff($pids, $dead))));
show('zombies', fn () => array_filter($dead, fn ($pid) => file_exists("/proc/$pid")));
?>
--EXPECT--
new workers: 2
zombies: []
