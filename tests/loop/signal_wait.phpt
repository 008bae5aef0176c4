--TEST--
GAsync::signal(): wakes every task that waits for the signal, and returns its number
--EXTENSIONS--
gasync
pcntl
posix
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$wait = fn (string $name, int ...$signals) => GAsync::async(function () use ($name, $signals) {
    $signal = GAsync::signal(...$signals);
    echo $name, ': ', [SIGUSR1 => 'USR1', SIGUSR2 => 'USR2'][$signal], "\n";
});
$wait('first', SIGUSR1);
$wait('second', SIGUSR2);
$wait('either', SIGUSR2, SIGUSR1, SIGUSR1);
GAsync::defer(fn () => posix_kill(getmypid(), SIGUSR1));
$reap = signal_when_blocked(SIGUSR2);
GAsync::run(3600);
$reap();

$reap = signal_when_blocked(SIGTERM);
echo 'top level: ', json_encode(GAsync::signal(SIGTERM) === SIGTERM), "\n";
$reap();
?>
--EXPECT--
first: USR1
either: USR1
second: USR2
top level: true
