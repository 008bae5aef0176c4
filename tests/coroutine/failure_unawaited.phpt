--TEST--
A coroutine that fails with nobody to await it throws from the loop
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

function failing(string $message, bool $wait): Generator
{
    if ($wait) {
        yield Coroutine::sleep(0);
    }
    throw new RuntimeException($message);
}

Coroutine::spawn(failing('at once', false));
attempt(GAsync::run(...));
Coroutine::spawn(failing('later', true));
attempt(GAsync::run(...));
$held = Coroutine::spawn(failing('held', true));
attempt(GAsync::run(...));
attempt($held->await(...));
?>
--EXPECT--
RuntimeException: at once
RuntimeException: later
null
RuntimeException: held
