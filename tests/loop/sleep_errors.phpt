--TEST--
Sleeps: bad arguments come first, and without a callback they need a task
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

foreach (['usleep' => -1, 'msleep' => intdiv(PHP_INT_MAX, 1000) + 1, 'sleep' => PHP_INT_MAX] as $method => $bad) {
    attempt("$method bad", fn () => GAsync::$method($bad));
    attempt("$method negative", fn () => GAsync::$method(-1, say('never')));
    attempt("$method outside", fn () => GAsync::$method(3600));
}

$sleep = fn (string $place) => fn () => attempt($place, fn () => GAsync::sleep(3600));
(new Fiber($sleep('own Fiber')))->start();
GAsync::defer($sleep('callback'));
GAsync::async(fn () => (new Fiber($sleep('own Fiber in a task')))->start());
new GTimer(0, false, $sleep('timer'));
GAsync::usleep(0, $sleep('completion'));
GAsync::run(3600);
?>
--EXPECT--
usleep bad: InvalidArgumentException
usleep negative: InvalidArgumentException
usleep outside: LogicException
msleep bad: InvalidArgumentException
msleep negative: InvalidArgumentException
msleep outside: LogicException
sleep bad: InvalidArgumentException
sleep negative: InvalidArgumentException
sleep outside: LogicException
own Fiber: LogicException
callback: LogicException
own Fiber in a task: LogicException
timer: LogicException
completion: LogicException
