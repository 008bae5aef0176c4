--TEST--
GForkManager: GAsync::init() aborts a manager that has work, and leaves one that has not started
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, ProcessPool};
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

$running = start_job(hang(...));
$waiting = report(new GForkManager(1));
$waiting->add(Job::class, fn (Job $job) => $job->send('later'));
$pool = new ProcessPool('getmypid', 1);
$pid = $pool();
$worker = key($running->run());

GAsync::init();
show('worker', fn () => file_exists("/proc/$worker"));
show('add', fn () => $running->add(Job::class));
$waiting->wait(3600);
show('pool', fn () => $pool() === $pid);
?>
--EXPECTF--
worker: false
add: LogicException: %s
sent later, code 0
pool: true
