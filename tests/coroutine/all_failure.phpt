--TEST--
Coroutine::all(): the first failure cancels the rest, and is thrown after their clean-up
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

function sleeper(): Generator
{
    try {
        yield Coroutine::sleep(1000);
    } finally {
        echo "generator left\n";
    }
}

attempt(Coroutine::spawn((fn () => yield Coroutine::all([
    sleeper(),
    fn () => forever('task'),
    (fn () => throw new Exception('failed', yield GAsync::spawn(fn () => 0)))(),
]))())->await(...), 'chain');

attempt(Coroutine::spawn((fn () => yield Coroutine::all([
    (fn () => yield throw new Exception('at once'))(),
    (fn () => yield print("ran\n"))(),
]))())->await(...), 'chain');
GAsync::run();
?>
--EXPECT--
generator left
task left
Exception: failed
Exception: at once
