--TEST--
Objects that are unconstructed, constructed twice, cloned, serialized or in a cycle
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\ProcessPool;
use GaragLib\GForkManager\{GFactoryWorker, GForkManager};

require __DIR__ . '/helpers.inc';

$blank = fn (string $class) => (new ReflectionClass($class))->newInstanceWithoutConstructor();
$calls = ['add' => [Job::class], 'setCallback' => ['x', null], 'kill' => [1], 'call' => ['x']];
foreach ($calls + ['run' => [], 'wait' => [], 'close' => [], 'isRoot' => []] as $method => $arguments) {
    show($method, fn () => $blank(GForkManager::class)->$method(...$arguments));
}
show('factory', fn () => $blank(GFactoryWorker::class)->getInstance());
show('pool', fn () => $blank(ProcessPool::class));

$manager = new GForkManager(1);
$pool = new ProcessPool('strrev', 1);
show('twice', fn () => $manager->__construct(2));
show('twice', fn () => $pool->__construct('trim', 2));
foreach ([$manager, $pool] as $object) {
    show('clone', fn () => clone $object);
    show('serialize', fn () => serialize($object));
}
echo $pool('unchanged'), "\n";

$manager->setCallback('exit', fn () => $manager);
$manager->add(Job::class, $manager, new Loud('argument'));
unset($manager);
gc_collect_cycles();
echo "collected\n";
?>
--EXPECTF--
add: %s: %sconstruct%s
setCallback: %s: %sconstruct%s
kill: %s: %sconstruct%s
call: %s: %sconstruct%s
run: %s: %sconstruct%s
wait: %s: %sconstruct%s
close: %s: %sconstruct%s
isRoot: true
factory: %s: %sconstruct%s
pool: ReflectionException: %s
twice: %s: %s
twice: %s: %s
clone: Error: Trying to clone an uncloneable object of class %sGForkManager
serialize: Exception: Serialization of '%sGForkManager' is not allowed
clone: Error: Trying to clone an uncloneable object of class %sProcessPool
serialize: Exception: Serialization of '%sProcessPool' is not allowed
degnahcnu
argument destructed
collected
