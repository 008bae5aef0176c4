--TEST--
A signal handler cannot wait, and may cancel and spawn tasks
--EXTENSIONS--
gasync
pcntl
posix
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$parked = GAsync::spawn('forever', 'parked');
pcntl_async_signals(true);
pcntl_signal(SIGUSR1, function () use ($parked) {
    attempt(GAsync::yield(...), 'get_class');
    attempt(fn () => GAsync::all([fn () => print("ran\n")]), 'get_class');
    $parked->cancel();
    GAsync::spawn(fn () => print("spawned\n"));
});
in_task(function () {
    posix_kill(getmypid(), SIGUSR1);
    echo "interrupted task goes on\n";
});
posix_kill(getmypid(), SIGUSR1);
GAsync::run();
?>
--EXPECT--
FiberError
FiberError
interrupted task goes on
parked left
spawned
FiberError
FiberError
spawned
