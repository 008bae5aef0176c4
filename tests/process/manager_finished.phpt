--TEST--
GForkManager: when it is finished, and when it is not
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

$job = fn (Job $job) => $job->send('done');
$manager = report(new GForkManager(1));
$manager->wait();
show('after an empty wait', fn () => $manager->add(Job::class, $job));
$manager->wait();
show('after wait', fn () => $manager->add(Job::class, $job));
show('run', $manager->run(...));
show('wait', $manager->wait(...));

$manager = start_job($job);
GAsync::run();
show('after the loop alone', fn () => $manager->add(Job::class, $job));
GAsync::run();

$manager = new GForkManager(1);
$left = 3;
$manager->setCallback('exit', function () use ($manager, $job, &$left) {
    GAsync::msleep(2);
    echo "left $left\n";
    if (--$left) {
        $manager->add(Job::class, $job);
    }
});
$manager->add(Job::class, $job);
$manager->wait(3600);
show('after handlers', fn () => $manager->add(Job::class, $job));
?>
--EXPECT--
after an empty wait: null
sent done, code 0
after wait: LogicException: Cannot add a job to a manager that has finished
run: []
wait: null
sent done, code 0
after the loop alone: null
sent done, code 0
left 3
left 2
left 1
after handlers: LogicException: Cannot add a job to a manager that has finished
