--TEST--
GAsync::signal(): puts the earlier handling back, after a signal or a cancellation
--EXTENSIONS--
gasync
pcntl
posix
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

pcntl_async_signals(true);
pcntl_signal(SIGUSR1, say('earlier handler'));
$raise = fn () => posix_kill(getmypid(), SIGUSR1);

GAsync::defer($raise);
GAsync::signal(SIGUSR1);
echo "taken by the wait\n";
$raise();

attempt('timeout', fn () => GAsync::timeout(0.001, fn () => GAsync::signal(SIGUSR1, SIGTERM)));
$raise();
GAsync::run(3600);

in_child(fn () => posix_kill(getmypid(), SIGTERM) && sleep(10));

$task = GAsync::spawn(fn () => GAsync::signal(SIGUSR1));
GAsync::yield();
pcntl_signal(SIGUSR1, say('a handler set meanwhile stays'));
$task->cancel();
GAsync::run(3600);
$raise();
?>
--EXPECT--
taken by the wait
earlier handler
timeout: TimeoutException
earlier handler
the child ended with status 15
a handler set meanwhile stays
