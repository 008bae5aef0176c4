--TEST--
A failed task keeps its exception while it is held, and throws from the loop once released
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$task = GAsync::spawn(fn () => throw new RuntimeException('held'));
attempt(GAsync::run(...));
unset($task);
attempt(GAsync::run(...));

GAsync::spawn(fn () => throw new RuntimeException('first'));
GAsync::async(fn () => throw new RuntimeException('second'));
GAsync::spawn(fn () => print("the others go on\n"));
attempt(GAsync::run(...));
attempt(fn () => GAsync::delay(1000));
attempt(GAsync::run(...));
?>
--EXPECT--
null
RuntimeException: held
RuntimeException: first
RuntimeException: second
the others go on
null
