--TEST--
GTimer: uninitialised, cloned, serialised or constructed twice gives an error
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

$bare = (new ReflectionClass(GTimer::class))->newInstanceWithoutConstructor();
foreach (['start', 'getDuration', 'remaining', 'dispatch', 'idle', 'stop', 'clear', 'getResult'] as $method) {
    attempt($method, fn () => $bare->$method());
}

$timer = new GTimer(0, false, say('the first construction stands'));
attempt('twice', fn () => $timer->__construct(3600e6, true, say('never')));
attempt('clone', fn () => clone $timer);
attempt('serialize', fn () => serialize($timer));
attempt('unserialize', fn () => unserialize('O:22:"GaragLib\GAsync\GTimer":0:{}'));
GAsync::run(3600);
?>
--EXPECT--
start: Error
getDuration: Error
remaining: Error
dispatch: Error
idle: Error
stop: null
clear: null
getResult: null
twice: Error
clone: Error
serialize: Exception
unserialize: Exception
the first construction stands
