--TEST--
A yielded Generator is called, and gives its result by return or by a plain yield
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;

require __DIR__ . '/../task/helpers.inc';

function returning(): Generator
{
    yield Coroutine::sleep(0);
    return 'returned';
}

function yielding(mixed $value): Generator
{
    try {
        yield $value;
        echo "not reached\n";
    } finally {
        echo 'closed ';
    }
}

function &byReference(): Generator
{
    $value = ['by reference'];
    yield $value;
}

attempt(Coroutine::spawn((function () {
    $results = [yield returning(), yield yielding('plain'), yield yielding(null), yield byReference()];
    $results[] = yield from returning();
    $results[] = yield (fn () => yield from yielding('delegated'))();
    yield $results;
})())->await(...));
?>
--EXPECT--
closed closed closed ["returned","plain",null,["by reference"],"returned","delegated"]
