--TEST--
Fiber::resume() from outside ends a contract operation; other waits go on; throw() ends any
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

$channel = new Channel();
$task = GAsync::spawn(function () use (&$fiber, $channel) {
    $fiber = Fiber::getCurrent();
    attempt(fn () => GAsync::msleep(1));
    attempt($channel->receive(...));
    attempt($channel->receive(...));
    attempt($channel->receive(...));
});
GAsync::defer(function () use (&$fiber) {
    $fiber->resume('instead of the time');
});
GAsync::delay(0.005);
$fiber->resume(new Noisy('ignored value'));
$fiber->throw(new Exception('thrown in'));
$channel->send('first');
$fiber->resume();
$channel->send('second');
$fiber->throw(new Exception('too late'));
var_dump($task->isDone());
attempt(GAsync::run(...));
?>
--EXPECT--
"instead of the time"
ignored value freed
Exception: thrown in
"first"
"second"
bool(true)
Exception: too late
