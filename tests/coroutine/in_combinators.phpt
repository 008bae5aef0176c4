--TEST--
A Coroutine passed to a combinator is owned by it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';
require __DIR__ . '/tasks.inc';

function sleeper(): Generator
{
    try {
        yield Coroutine::sleep(1000);
    } finally {
        echo "left\n";
    }
}

attempt(fn () => GAsync::race([Coroutine::spawn(sleeper()), fn () => 'task']));
attempt(fn () => GAsync::timeout(0.001, fn () => GAsync::all([Coroutine::spawn(sleeper())])));
attempt(Coroutine::spawn((fn () => yield new Gate())())->await(...), 'get_class');
?>
--EXPECT--
left
"task"
left
TimeoutException: Timed out after 0.001 s
GaragLib\GAsync\DeadlockError
