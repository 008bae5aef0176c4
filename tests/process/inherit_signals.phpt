--TEST--
A worker has none of the parent's signal handlers, waits, blocked signals or pending signals
--EXTENSIONS--
gasync
pcntl
posix
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

function killed_by(int $signal): void
{
    run_job(function () use ($signal) {
        posix_kill(getmypid(), $signal);
        pcntl_signal_dispatch();
    });
}

$handler = fn () => print("the parent's handler\n");
pcntl_signal(SIGTERM, $handler);
pcntl_signal(SIGRTMIN + 2, $handler);
killed_by(SIGTERM);
killed_by(SIGRTMIN + 2);

pcntl_sigprocmask(SIG_BLOCK, [SIGHUP]);
killed_by(SIGHUP);

$waiter = GAsync::spawn(fn () => GAsync::signal(SIGUSR2));
GAsync::delay(0.001);
await_job(fn () => posix_kill(getmypid(), SIGUSR2));
$waiter->cancel();

posix_kill(getmypid(), SIGTERM);
run_job(function () {
    pcntl_signal(SIGTERM, fn () => print("a signal that was meant for the parent\n"));
    pcntl_signal_dispatch();
});
pcntl_signal_dispatch();
?>
--EXPECTF--
signal 15
signal %d
signal 1
signal 12
code 0
the parent's handler
