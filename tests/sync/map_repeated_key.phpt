--TEST--
map(): a repeated key throws and cancels the running jobs; each() takes any keys
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

function items(mixed $key): Generator
{
    yield $key => 'first';
    settle();
    yield $key => 'second';
}

attempt(fn () => GAsync::map(items('k'), 'forever'));
attempt(fn () => GAsync::each(items([]), fn (string $item, array $key) => print("$item\n")));
?>
--EXPECT--
first left
InvalidArgumentException: The key "k" is repeated, so one result would replace another
first
second
null
