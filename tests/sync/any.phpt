--TEST--
any(): gives the first success, even null, and throws only when every job has failed
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

$fail = fn (string $name, int $turns) => fn () => settle($turns) ?? throw new Exception($name);
attempt(fn () => GAsync::any([$fail('a', 0), fn () => forever('loser'), fn () => settle() ?? 'winner']));
attempt(fn () => GAsync::any(['forever', fn () => null]));
attempt(fn () => GAsync::any([$fail('a', 2), $fail('b', 1), $fail('c', 3)]), 'chain');
GAsync::run();
?>
--EXPECT--
loser left
"winner"
null
Exception: b <- Exception: a <- Exception: c
