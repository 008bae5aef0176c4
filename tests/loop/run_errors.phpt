--TEST--
GAsync::run() and runOnce(): negative arguments and nesting
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

attempt('run without work', fn () => GAsync::run(-1));
attempt('runOnce without work', fn () => GAsync::runOnce(-1));
GAsync::defer(say('still queued'));
attempt('seconds', fn () => GAsync::run(-1));
attempt('microseconds', fn () => GAsync::run(usec: -1));
attempt('runOnce', fn () => GAsync::runOnce(0, -1));

$nest = fn (string $place) => function () use ($place) {
    attempt("run in $place", fn () => GAsync::run());
    attempt("runOnce in $place", fn () => GAsync::runOnce());
    attempt("init in $place", fn () => GAsync::init());
    return true;
};
GAsync::defer($nest('a callback'));
GAsync::async($nest('a task'));
new GTimer(0, false, $nest('a timer'));
GAsync::addStream(fopen('php://memory', 'r'), GAsync::STREAM_READ, new Watcher($nest('a watcher')));
GAsync::run(PHP_INT_MAX, PHP_INT_MAX);
?>
--EXPECT--
run without work: null
runOnce without work: InvalidArgumentException
seconds: InvalidArgumentException
microseconds: InvalidArgumentException
runOnce: InvalidArgumentException
still queued
run in a callback: LogicException
runOnce in a callback: LogicException
init in a callback: LogicException
run in a task: LogicException
runOnce in a task: LogicException
init in a task: LogicException
run in a timer: LogicException
runOnce in a timer: LogicException
init in a timer: LogicException
run in a watcher: LogicException
runOnce in a watcher: LogicException
init in a watcher: LogicException
