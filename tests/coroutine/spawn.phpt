--TEST--
Coroutine::spawn(): runs at once up to the first wait, and await() gives the result
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;

require __DIR__ . '/../task/helpers.inc';

$coroutine = Coroutine::spawn((function () {
    echo "started\n";
    var_dump(yield Coroutine::sleep(0.001));
    return 'result';
})());
echo "spawned\n";
var_dump($coroutine->isDone());
attempt($coroutine->await(...));
attempt(fn () => in_task($coroutine->await(...)));

$coroutine = Coroutine::spawn((fn () => yield from [])());
var_dump($coroutine->isDone());
?>
--EXPECT--
started
spawned
bool(false)
NULL
"result"
"result"
bool(true)
