--TEST--
At the end of the script, parked coroutines are closed without a warning
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;

require __DIR__ . '/../task/helpers.inc';
require __DIR__ . '/tasks.inc';

function parked(string $name, object $wait): Generator
{
    try {
        yield $wait;
    } finally {
        echo "$name left\n";
    }
}

Coroutine::spawn(parked('sleeper', Coroutine::sleep(1000)));
Coroutine::spawn(parked('owner', Coroutine::all([parked('member', new Gate()), 'forever'])));
settle();
echo "end\n";
?>
--EXPECTF--
end
sleeper left
%r(owner left\nmember left|member left\nowner left)%r
