--TEST--
Generators that have started, have ended, or are running have a defined result
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;

require __DIR__ . '/../task/helpers.inc';

function steps(): Generator
{
    return (yield Coroutine::sleep(0)) ?? 'returned';
}

$started = steps();
$started->current();
attempt(Coroutine::spawn($started)->await(...));
attempt(Coroutine::spawn($started)->await(...));

$running = (function () use (&$running) {
    yield Coroutine::spawn($running);
})();
attempt(Coroutine::spawn($running)->await(...));

$shared = steps();
$coroutine = Coroutine::spawn($shared);
$shared->send('advanced by hand');
attempt($coroutine->await(...));
?>
--EXPECT--
"returned"
"returned"
Error: Cannot resume an already running generator
"advanced by hand"
