--TEST--
A worker runs none of the parent's shutdown functions, destructors, finally blocks or callbacks
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

function parked(string $name, callable $wait): void
{
    try {
        $wait();
    } finally {
        echo "$name unwound\n";
    }
}

function numbers(): Generator
{
    try {
        yield 1;
    } finally {
        echo "generator unwound\n";
    }
}

register_shutdown_function(fn () => print("shutdown function\n"));
$object = new Loud('object');
$generator = numbers();
$generator->current();
$fiber = new Fiber(parked(...));
$fiber->start('fiber', Fiber::suspend(...));
$task = GAsync::spawn(parked(...), 'task', (new Channel())->receive(...));
GAsync::delay(0.001);

foreach ([fn () => null, fn () => throw new Exception('x'), fn () => exit(2), fatal_error(...)] as $ending) {
    $parent = getmypid();
    $guard = fn () => print(getmypid() === $parent ? '' : "the parent's work ran in the worker\n");
    GAsync::async($guard);
    GAsync::msleep(0, $guard);
    await_job(function () use ($ending) {
        unset($GLOBALS['object'], $GLOBALS['generator'], $GLOBALS['fiber'], $GLOBALS['task']);
        gc_collect_cycles();
        GAsync::delay(0.002);
        $ending();
    });
}
$task->cancel();
GAsync::run();
unset($object, $generator, $fiber);
?>
--EXPECT--
code 0
error Exception: x, code 1
code 2
code 255
task unwound
object destructed
generator unwound
fiber unwound
shutdown function
