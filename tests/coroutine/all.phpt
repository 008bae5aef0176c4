--TEST--
Coroutine::all(): runs every kind of job at once, and keeps the keys
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

function job(string $name, int $waits): Generator
{
    for (; $waits > 0; $waits--) {
        yield GAsync::spawn('settle');
    }
    echo "$name ";
    return $name;
}

attempt(Coroutine::spawn((fn () => [
    yield Coroutine::all([
        'slow' => job('a', 3),
        'fast' => job('b', 1),
        'coroutine' => Coroutine::spawn(job('c', 2)),
        'task' => GAsync::spawn(fn () => 'd'),
        'callable' => fn () => GAsync::yield() ?? 'e',
        'nested' => Coroutine::all([Coroutine::sleep(0)]),
    ]),
    yield Coroutine::all([]),
])())->await(...));
attempt(fn () => Coroutine::all([1]), 'get_class');
?>
--EXPECT--
b c a [{"slow":"a","fast":"b","coroutine":"c","task":"d","callable":"e","nested":[null]},[]]
TypeError
