--TEST--
GAsync::fork() drops coroutines without running them, even the one that calls it
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

function parked(): Generator
{
    try {
        yield Coroutine::sleep(1000);
    } finally {
        echo "parked left\n";
    }
}

$parked = Coroutine::spawn(parked());
$forking = Coroutine::spawn((function () {
    if (pcntl_fork() === 0) {
        GAsync::fork();
        yield Coroutine::sleep(1000);
        echo "not reached\n";
    }
    pcntl_wait($status);
    return "status $status";
})());
attempt($forking->await(...));
$parked->cancel();
GAsync::run();
?>
--EXPECT--
CancelledError: The awaited task was cancelled
"status 0"
parked left
