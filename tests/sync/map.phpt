--TEST--
map(): keeps the input's order and keys, and passes the key only to a job that requires it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

attempt(fn () => GAsync::map(['b' => 3, 7 => 1, 'a' => 2], fn (int $turns) => settle($turns) ?? $turns * 10));
attempt(fn () => GAsync::map(['k' => 'v'], fn ($item, $key) => "$key=$item"));
attempt(fn () => GAsync::map([2 => '11'], 'intval'));
attempt(fn () => GAsync::map([], 'intval'));
attempt(fn () => GAsync::map([1], 'intval', 0));
attempt(fn () => GAsync::map([1], 'intval', PHP_INT_MAX));
?>
--EXPECT--
{"b":30,"7":10,"a":20}
{"k":"k=v"}
{"2":11}
[]
InvalidArgumentException: GaragLib\GAsync\GAsync::map(): Argument #3 ($concurrency) must be at least 1
[1]
