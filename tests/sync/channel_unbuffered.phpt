--TEST--
Channel: without capacity a sender waits for a receiver, and any value passes unchanged
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/../task/helpers.inc';

$channel = new Channel();
$values = [null, false, 0, '', [1], new stdClass()];
GAsync::async(function () use ($channel, $values) {
    foreach ($values as $value) {
        $channel->send($value);
    }
    echo "all sent\n";
});
settle();
var_dump(count($channel), $channel->trySend('no receiver'));
var_dump(array_map(fn () => $channel->receive(), $values) === $values);
GAsync::run();
attempt(fn () => new Channel(-1));
?>
--EXPECTF--
int(0)
bool(false)
%r(all sent\nbool\(true\)|bool\(true\)\nall sent)%r
InvalidArgumentException: GaragLib\GAsync\Channel::__construct(): Argument #1 ($capacity) must not be negative
