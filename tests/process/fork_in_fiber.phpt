--TEST--
A worker that was forked in a task or a Fiber is in neither, and cannot suspend into the parent's code
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, TaskLocal};

require __DIR__ . '/helpers.inc';

function job(Job $job): void
{
    show('fiber', Fiber::getCurrent(...));
    show('suspend', Fiber::suspend(...));
    show('local', $GLOBALS['local']->get(...));
    show('trace', fn () => array_intersect(array_column(debug_backtrace(), 'function'), ['start_job', 'await_job']));
    $job->send(implode(GAsync::map(['a', 'b'], fn ($item) => GAsync::msleep(1) ? $item : '')));
}

$local = new TaskLocal();
GAsync::async(function () {
    try {
        GAsync::timeout(100, fn () => await_job(job(...)));
    } finally {
        echo "task ends\n";
    }
});
GAsync::run(3600);

$manager = null;
(new Fiber(function () use (&$manager) {
    $manager = start_job(job(...));
}))->start();
$manager->wait(3600);

foreach ([fn () => exit(3), fatal_error(...), fn () => GAsync::async(fatal_error(...))] as $ending) {
    GAsync::async(fn () => start_job($ending));
    GAsync::run(3600);
}
?>
--EXPECTF--
fiber: null
suspend: FiberError: Cannot suspend outside of %sfiber
local: null
trace: []
sent ab, code 0
task ends
fiber: null
suspend: FiberError: Cannot suspend outside of %sfiber
local: null
trace: []
sent ab, code 0
code 3
code 255
code 255
