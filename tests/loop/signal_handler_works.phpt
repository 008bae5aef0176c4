--TEST--
Signals: a pcntl handler may wake a task or throw, so waiting for it is no deadlock
--EXTENSIONS--
gasync
pcntl
posix
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

pcntl_async_signals(true);
$channel = new Channel(1);
GAsync::async(fn () => print($channel->receive()));

pcntl_signal(SIGUSR1, fn () => throw new DomainException());
$reap = signal_when_blocked(SIGUSR1);
attempt('run', fn () => GAsync::run(3600));
$reap();

pcntl_signal(SIGUSR1, fn () => $channel->trySend("woken\n"));
$reap = signal_when_blocked(SIGUSR1);
GAsync::run(3600);
$reap();
?>
--EXPECT--
run: DomainException
woken
