--TEST--
Too many stacks for vm.max_map_count give an Error that names it, and the tasks go on
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_slow();
skip_with_sanitizer();
skip_with_xdebug();
skip_if(file_get_contents('/proc/sys/vm/max_map_count') > 70000, 'vm.max_map_count is high');
?>
--INI--
memory_limit=-1
fiber.stack_size=128M
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

$channel = new Channel();
$tasks = [];
do {
    $tasks[] = $task = GAsync::spawn(fn () => count(iterator_to_array($channel)) + 1);
    GAsync::yield();
} while (!$task->isDone());
attempt(array_pop($tasks)->await(...));
var_dump(strlen(str_repeat('x', 8 << 20)));
$channel->close();
var_dump(array_sum(GAsync::all($tasks)) === count($tasks), in_task(fn () => 'again'));
?>
--EXPECTF--
Error: Cannot start another task beside %d: %Svm.max_map_count
int(8388608)
bool(true)
string(5) "again"
