--TEST--
Channel::select(): a cancellation leaves every line at once, unless a value was handed over
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/../task/helpers.inc';

$channels = [new Channel(), new Channel()];
$cancelled = GAsync::spawn(Channel::select(...), $channels);
settle();
$cancelled->cancel();
attempt(fn () => [$channels[0]->trySend(1), $channels[1]->trySend(1)]);

$served = GAsync::spawn(Channel::select(...), $channels);
settle();
$channels[1]->send('value');
$served->cancel();
attempt($served->await(...));

// The array holds the only reference to the channel, and loses it during the wait.
$channel = new Channel();
$orphan = GAsync::spawn(Channel::select(...), [&$channel]);
settle();
$channel = null;
$orphan->cancel();
attempt($orphan->await(...));
?>
--EXPECT--
[false,false]
[1,"value"]
CancelledError: The awaited task was cancelled
