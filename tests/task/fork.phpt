--TEST--
GAsync::fork() in a child drops the parked tasks without running them; the parent's go on
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync, Semaphore};

require __DIR__ . '/helpers.inc';

$channel = new Channel(1);
$semaphore = new Semaphore(1);
$holder = GAsync::spawn(fn () => $semaphore->with(fn () => GAsync::timeout(1000, function () use ($channel) {
    try {
        return $channel->receive();
    } finally {
        echo "holder left\n";
    }
})));
settle();
GAsync::async(fn () => print("queued\n"));

if (pcntl_fork() === 0) {
    GAsync::fork();
    attempt($holder->await(...));
    $channel->send('child');
    attempt(fn () => $semaphore->with($channel->receive(...)));
    GAsync::run();
    exit(0);
}
pcntl_wait($status);
echo "status $status\n";
$channel->send('parent');
attempt($holder->await(...));
?>
--EXPECT--
CancelledError: The awaited task was cancelled
"child"
status 0
queued
holder left
"parent"
