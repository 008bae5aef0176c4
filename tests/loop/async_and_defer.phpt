--TEST--
GAsync::async() and defer(): queued in order, without arguments, and only a task has a Fiber
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

$report = fn (string $name) => function (...$arguments) use ($name) {
    echo $name, ': ', count($arguments), ' arguments, ', Fiber::getCurrent() ? 'in a Fiber' : 'no Fiber', "\n";
    return 'ignored';
};
var_dump(GAsync::async($report('task')));
GAsync::async(bfiber: false, callback: $report('plain'));
GAsync::defer($report('deferred'));
GAsync::async($report('last task'), true);
echo "queued\n";
GAsync::run();
?>
--EXPECT--
NULL
queued
task: 0 arguments, in a Fiber
plain: 0 arguments, no Fiber
deferred: 0 arguments, no Fiber
last task: 0 arguments, in a Fiber
