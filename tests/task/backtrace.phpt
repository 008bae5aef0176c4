--TEST--
An exception's trace holds no frame of another task
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

function first(): void
{
    GAsync::yield();
    GAsync::yield();
}

function second(): void
{
    GAsync::yield();
    echo implode(' ', array_column((new Exception())->getTrace(), 'function')), "\n";
}

GAsync::async('first');
GAsync::async('second');
GAsync::run();
?>
--EXPECT--
second {task} run
