--TEST--
Channel::select(): skips channels that are closed and empty, and throws when all are
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/../task/helpers.inc';

[$a, $b, $c] = $channels = [new Channel(1), new Channel(), new Channel()];
$a->send('buffered');
$a->close();
GAsync::async(function () use ($b, $c) {
    $b->close();
    settle();
    $c->send('last');
    settle();
    $c->close();
});
for ($i = 0; $i < 4; $i++) {
    attempt(fn () => Channel::select($channels));
}
?>
--EXPECT--
[0,"buffered"]
[2,"last"]
ChannelClosedException: Cannot select, because every channel is closed
ChannelClosedException: Cannot select, because every channel is closed
