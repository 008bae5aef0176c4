--TEST--
A task has the stack of fiber.stack_size, also after that changes
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_with_sanitizer();
skip_with_xdebug();
?>
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

function depth(int $left): int
{
    return $left ? array_map('depth', [$left - 1])[0] + 1 : 0;
}

ini_set('fiber.stack_size', '128K');
attempt(fn () => GAsync::map([10, 10], 'depth'));
ini_set('fiber.stack_size', '32M');
attempt(fn () => GAsync::map([10000, 10000], 'depth'));
ini_set('fiber.stack_size', '1');
attempt(fn () => in_task('time'), 'get_class');
?>
--EXPECT--
[10,10]
[10000,10000]
Error
