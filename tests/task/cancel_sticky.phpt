--TEST--
Cancellation is sticky: later waits throw too, even those that could end at once
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync, Pool, Semaphore};

require __DIR__ . '/helpers.inc';

$done = GAsync::spawn(fn () => 1);
$channel = new Channel(2);
$channel->send('kept');
$task = GAsync::spawn(function () use (&$task, $done, $channel) {
    $task->cancel();
    $never = fn () => print("ran\n");
    attempt(GAsync::yield(...));
    attempt(fn () => GAsync::usleep(0));
    attempt($done->await(...));
    attempt($channel->receive(...));
    attempt(fn () => $channel->send('refused'));
    attempt(fn () => Channel::select([$channel]));
    attempt(fn () => (new Semaphore(1))->with($never));
    attempt(fn () => (new Pool($never, 1))->with($never));
    attempt(fn () => GAsync::all([$never]));
    attempt(fn () => GAsync::map([1], $never));
    attempt(fn () => GAsync::group($never));
    return 'returned all the same';
});
attempt($task->await(...));
echo count($channel), ' ', $channel->receive(), "\n";
?>
--EXPECT--
CancelledError: The task was cancelled
CancelledError: The task was cancelled
CancelledError: The task was cancelled
CancelledError: The task was cancelled
CancelledError: The task was cancelled
CancelledError: The task was cancelled
CancelledError: The task was cancelled
CancelledError: The task was cancelled
CancelledError: The task was cancelled
CancelledError: The task was cancelled
CancelledError: The task was cancelled
"returned all the same"
1 kept
