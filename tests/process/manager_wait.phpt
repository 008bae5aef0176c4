--TEST--
GForkManager: wait() also waits for unrelated work, and closes the manager if the loop throws
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$manager = start_job(fn () => null);
$manager->setCallback('exit', fn () => GAsync::msleep(5, fn () => print("unrelated\n")));
$manager->wait(sec: 1, usec: 0);

$manager = start_job(hang(...));
GAsync::async(fn () => throw new DomainException('from a task'));
show('wait', $manager->wait(...));
show('children', has_children(...));
show('add', fn () => $manager->add(Job::class));

$manager = start_job(hang(...));
GAsync::async(fn () => show('nested', $manager->wait(...)));
GAsync::run();
show('children', has_children(...));

$manager = start_job(function (Job $job) {
    $job->send('x');
    $job->wait();
});
$manager->setCallback('receive', fn () => throw new DomainException('from a handler'));
show('wait', $manager->wait(...));
show('children', has_children(...));
GAsync::run();
?>
--EXPECTF--
unrelated
wait: DomainException: from a task
children: false
add: LogicException: %s
nested: LogicException: The loop is already running
children: false
wait: DomainException: from a handler
children: false
