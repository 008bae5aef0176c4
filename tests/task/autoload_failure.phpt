--TEST--
When a load fails or is cancelled, the next task tries for itself
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$loads = 0;
spl_autoload_register(function (string $class) use (&$loads) {
    match (++$loads) {
        1 => settle() ?? throw new RuntimeException('first load'),
        2 => forever('second load'),
        3 => eval("class $class {}"),
    };
});
$tasks = array_map(fn () => GAsync::spawn(fn () => get_class(new Slow())), range(0, 3));
attempt($tasks[0]->await(...));
$tasks[2]->cancel();
attempt($tasks[2]->await(...));
$tasks[1]->cancel();
attempt($tasks[3]->await(...));
?>
--EXPECT--
RuntimeException: first load
CancelledError: The awaited task was cancelled
second load left
"Slow"
