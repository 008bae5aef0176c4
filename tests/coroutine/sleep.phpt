--TEST--
Coroutine::sleep(): never ends early, keeps the loop alive, and can be yielded again
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\{Coroutine, CoroutineTask};
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

function sleeper(string $name, CoroutineTask $sleep): Generator
{
    $start = GAsync::now();
    yield $sleep;
    yield $sleep;
    echo $name, GAsync::now() - $start >= 0.004 ? "\n" : " early\n";
}

$sleep = Coroutine::sleep(0.002);
Coroutine::spawn(sleeper('a', $sleep));
Coroutine::spawn(sleeper('b', $sleep));
attempt(GAsync::init(...));
GAsync::run();
attempt(fn () => Coroutine::sleep(-1), 'get_class');
attempt(fn () => Coroutine::sleep(NAN), 'get_class');
?>
--EXPECT--
LogicException: Cannot initialize the loop while there is a coroutine that waits on the loop
a
b
InvalidArgumentException
InvalidArgumentException
