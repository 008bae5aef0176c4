--TEST--
A worker can have workers and a pool of its own, which end with it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\ProcessPool;
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

run_job(function (Job $job) {
    $manager = new GForkManager(2);
    show('root of its own', $manager->isRoot(...));
    $manager->setCallback('receive', fn ($pid, $socket, $data) => $job->send($data));
    $manager->add(Job::class, fn (Job $inner) => $inner->send((new ProcessPool('strrev', 1))('rennI')));
    $manager->run();
});

foreach ([fn () => exit, fn () => throw new Exception(), fatal_error(...)] as $ending) {
    $manager = start_job(function (Job $job) use ($ending) {
        $pool = new ProcessPool('getmypid', 1);
        $job->send($pool() . ' ' . key(start_job(hang(...))->run()));
        $ending();
    });
    $pids = [];
    $manager->setCallback('receive', function ($pid, $socket, $data) use (&$pids) {
        $pids = explode(' ', $data);
    });
    $manager->setCallback('exit', function () use (&$pids) {
        show('left', fn () => array_map(fn ($pid) => file_exists("/proc/$pid"), $pids));
    });
    $manager->wait(3600);
}
?>
--EXPECT--
root of its own: true
sent Inner, code 0
left: [false,false]
left: [false,false]
left: [false,false]
