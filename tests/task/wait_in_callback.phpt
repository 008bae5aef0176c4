--TEST--
Waiting in a callback throws, unless the call can end at once
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

$done = GAsync::spawn(fn () => 'done');
$pending = GAsync::spawn('settle');
$channel = new Channel(1);
GAsync::defer(function () use ($done, $pending, $channel) {
    attempt(GAsync::yield(...));
    attempt(fn () => GAsync::delay(0), 'get_class');
    attempt(fn () => GAsync::all([fn () => print("ran\n")]), 'get_class');
    attempt(fn () => GAsync::timeout(1, fn () => print("ran\n")), 'get_class');
    attempt($pending->await(...), 'get_class');
    attempt($channel->receive(...), 'get_class');
    attempt(fn () => $channel->send('sent'));
    attempt(fn () => $channel->send('no room'), 'get_class');
    attempt($channel->receive(...));
    attempt($done->await(...));
});
GAsync::run();
?>
--EXPECT--
LogicException: Cannot wait in a callback or a generator coroutine: start a task with GAsync::spawn()
LogicException
LogicException
LogicException
LogicException
LogicException
null
LogicException
"sent"
"done"
