--TEST--
The loop keeps waiting while a task is in a bare Fiber::suspend()
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_without_child_php();
skip_without_program('timeout');
?>
--FILE--
<?php
require __DIR__ . '/helpers.inc';

$command = php_command('GAsync::async(fn () => Fiber::suspend()); GAsync::async("forever"); GAsync::run();');
var_dump(run_command(['timeout', '0.4', ...$command], $status), $status);
?>
--EXPECT--
string(0) ""
int(124)
