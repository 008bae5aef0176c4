--TEST--
GForkManager: add() checks the class, forks nothing, and passes its arguments as they are
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GForkManager\{GForkManager, GWorker};

require __DIR__ . '/helpers.inc';

show('limit', fn () => new GForkManager(0));
$manager = report(new GForkManager(max_num_proc: 1, timeout: null));
foreach ([GWorker::class, stdClass::class, 'Missing'] as $class) {
    show('add', fn () => $manager->add($class));
}

$stream = fopen('php://memory', 'w+');
fwrite($stream, 'stream');
$manager->add(Job::class, function (Job $job, $stream, $first = 'default', $second = null) {
    $job->send(stream_get_contents($stream, offset: 0) . " $first {$second()}");
}, $stream, second: fn () => 'closure');
GAsync::run();
show('children', has_children(...));
$manager->wait();
?>
--EXPECTF--
limit: InvalidArgumentException: %s must be at least 1
add: InvalidArgumentException: %s
add: InvalidArgumentException: %s
add: InvalidArgumentException: %s
children: false
sent stream default closure, code 0
