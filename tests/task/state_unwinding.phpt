--TEST--
A task may park while an exception unwinds it, and the others do not see that exception
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

function fail(string $name): void
{
    $generator = (function () {
        try {
            yield;
        } finally {
            try {
                settle();
            } catch (FiberError) {
                // Closing a generator is a destructor, which cannot switch before PHP 8.4.
            }
        }
    })();
    $generator->current();
    try {
        throw new RuntimeException($name);
    } finally {
        settle();
    }
}

GAsync::all([
    fn () => attempt(fn () => fail('a'), 'chain'),
    fn () => attempt(fn () => fail('b'), 'chain'),
    fn () => attempt(fn () => settle(50) ?? 'untouched'),
]);
?>
--EXPECT--
RuntimeException: a
RuntimeException: b
"untouched"
