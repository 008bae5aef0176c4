--TEST--
GForkManager: in a child, run() and isRoot() give false and the rest throw
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

function try_all(GForkManager $manager): void
{
    $calls = ['add' => [Job::class], 'setCallback' => ['x', null], 'kill' => [1], 'call' => ['x']];
    foreach ($calls + ['wait' => [], 'close' => [], 'run' => [], 'isRoot' => []] as $method => $arguments) {
        show($method, fn () => $manager->$method(...$arguments));
    }
}

$manager = report(new GForkManager(1));
$manager->add(Job::class, fn () => try_all($manager));
$manager->wait();
show('isRoot', $manager->isRoot(...));
?>
--EXPECT--
add: LogicException: Cannot call GForkManager::add() in a child
setCallback: LogicException: Cannot call GForkManager::setCallback() in a child
kill: LogicException: Cannot call GForkManager::kill() in a child
call: LogicException: Cannot call GForkManager::call() in a child
wait: LogicException: Cannot call GForkManager::wait() in a child
close: LogicException: Cannot call GForkManager::close() in a child
run: false
isRoot: false
code 0
isRoot: true
