--TEST--
From PHP 8.3, overflowing a task's stack throws, on new and on reused stacks
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_if(PHP_VERSION_ID < 80300, 'PHP 8.2 has no stack check');
skip_with_sanitizer();
skip_with_xdebug();
?>
--INI--
fiber.stack_size=256K
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

function recurse(): void
{
    array_map('recurse', [1]);
}

$parked = GAsync::spawn(fn () => settle(30) ?? 'unharmed');
for ($i = 0; $i < 2; $i++) {
    attempt(fn () => in_task(fn () => settle() ?? recurse()));
}
attempt($parked->await(...));
?>
--EXPECTF--
Error: Maximum call stack size of %s
Error: Maximum call stack size of %s
"unharmed"
