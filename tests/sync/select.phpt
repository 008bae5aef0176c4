--TEST--
Channel::select(): takes one value with its key, and leaves the other channels alone
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/../task/helpers.inc';

$channels = ['a' => new Channel(), 7 => new Channel(1)];
$selector = GAsync::spawn(Channel::select(...), $channels);
settle();
attempt(fn () => [$channels[7]->trySend('first'), $channels['a']->trySend('no receiver now')]);
attempt($selector->await(...));

GAsync::async(fn () => $channels['a']->send('from a waiting sender'));
settle();
attempt(fn () => Channel::select($channels));

GAsync::async(fn () => $channels['a']->send('once'));
attempt(fn () => Channel::select([$channels['a'], $channels['a']]));
attempt(fn () => Channel::select([]), 'get_class');
attempt(fn () => Channel::select([$channels['a'], 1]));
?>
--EXPECT--
[true,false]
[7,"first"]
["a","from a waiting sender"]
[0,"once"]
InvalidArgumentException
TypeError: GaragLib\GAsync\Channel::select(): Argument #1 ($channels) must hold only Channels, int given
