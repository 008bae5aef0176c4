--TEST--
Channel: close() wakes every waiter, and keeps what is in the buffer
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/../task/helpers.inc';

$empty = new Channel();
$full = new Channel(1);
$full->send('buffered');
GAsync::async(fn () => attempt($empty->receive(...)));
GAsync::async(fn () => attempt(fn () => $full->send(new Noisy('unsent'))));
settle();
$empty->close();
$full->close();
$full->close();
GAsync::run();
attempt(fn () => $full->trySend(1));
attempt($full->receive(...));
attempt($full->receive(...));
?>
--EXPECTF--
ChannelClosedException: Cannot receive from a closed channel
%AChannelClosedException: Cannot send to a closed channel
%AChannelClosedException: Cannot send to a closed channel
"buffered"
ChannelClosedException: Cannot receive from a closed channel
