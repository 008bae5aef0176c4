--TEST--
A cancelled read consumes nothing, and a timer that was cancelled cannot end a later wait
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

[$near, $far] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
$reader = GAsync::spawn(fn () => GAsync::fread($near, 10));
settle();
fwrite($far, 'data');
$reader->cancel();
attempt($reader->await(...));
attempt(fn () => in_task(fn () => GAsync::fread($near, 10)));

$channel = new Channel();
$task = GAsync::spawn(function () use ($channel) {
    attempt(fn () => GAsync::timeout(0, fn () => GAsync::delay(0.002)));
    return $channel->receive();
});
GAsync::delay(0.01);
$channel->send('from the channel');
attempt($task->await(...));
?>
--EXPECTF--
CancelledError: The awaited task was cancelled
"data"
%r(TimeoutException: Timed out after 0 s|null)%r
"from the channel"
