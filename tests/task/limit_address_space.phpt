--TEST--
A stack that ulimit -v refuses gives an Error that names it, and the tasks go on
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_without_child_php();
skip_with_sanitizer();
?>
--FILE--
<?php
require __DIR__ . '/helpers.inc';

$command = php_command(<<<'PHP'
    $first = GAsync::spawn(fn () => settle() ?? 'first goes on');
    attempt(fn () => GAsync::each(array_fill(0, 100, null), 'forever'));
    attempt($first->await(...));
    PHP, ['fiber.stack_size' => '256M']);
echo run_command(['sh', '-c', 'ulimit -v 2000000 && exec "$@"', 'sh', ...$command]);
?>
--EXPECTF--
Error: Cannot start another task beside %d: no stack of fiber.stack_size (268435456 bytes) could be mapped; see ulimit -v%s
"first goes on"
