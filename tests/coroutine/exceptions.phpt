--TEST--
An exception travels up through the nested generators to one that catches it, or to await()
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;

require __DIR__ . '/../task/helpers.inc';

function level(int $depth): Generator
{
    try {
        yield $depth ? level($depth - 1) : Coroutine::sleep(0);
        throw new RuntimeException("from $depth");
    } finally {
        yield Coroutine::sleep(0);
        echo "$depth ";
    }
}

attempt(Coroutine::spawn((function () {
    try {
        yield level(2);
    } catch (RuntimeException $e) {
        echo $e->getMessage(), "\n";
    }
    yield from level(1);
})())->await(...));
?>
--EXPECT--
0 1 2 from 0
0 1 RuntimeException: from 0
