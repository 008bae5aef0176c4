--TEST--
GAsync::run(): a task that nothing can wake is reported with its place, and can still be woken
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

$channel = new Channel();
GAsync::async(fn () => print($channel->receive()));
attempt('run', fn () => GAsync::run(3600), __FILE__ . ':' . (__LINE__ - 1));
GAsync::async(fn () => $channel->send("woken\n"));
GAsync::run(3600);
?>
--EXPECT--
run: DeadlockError
woken
