--TEST--
Channel: when a cancellation races a hand-over, the value arrives exactly once or stays unsent
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/../task/helpers.inc';

$channel = new Channel();
$first = GAsync::spawn($channel->receive(...));
$second = GAsync::spawn($channel->receive(...));
settle();
$first->cancel();
$channel->send('skips the cancelled receiver');
$second->cancel();
attempt($first->await(...));
attempt($second->await(...));

$first = GAsync::spawn(fn () => $channel->send('withdrawn') ?? 'sent');
$second = GAsync::spawn(fn () => $channel->send('taken') ?? 'sent');
settle();
$first->cancel();
attempt($channel->receive(...));
$second->cancel();
attempt($first->await(...));
attempt($second->await(...));
?>
--EXPECT--
CancelledError: The awaited task was cancelled
"skips the cancelled receiver"
"taken"
CancelledError: The awaited task was cancelled
"sent"
