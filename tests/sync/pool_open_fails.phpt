--TEST--
Pool: a failed or cancelled open frees its place for the next borrower
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, Pool};

require __DIR__ . '/../task/helpers.inc';

$opens = 0;
$pool = new Pool(function () use (&$opens) {
    return match (++$opens) {
        1 => settle() ?? throw new RuntimeException('refused'),
        2 => forever('open'),
        3 => 'object',
    };
}, 1);
$tasks = array_map(fn () => GAsync::spawn($pool->with(...), 'strtoupper'), range(0, 2));
attempt($tasks[0]->await(...));
$tasks[1]->cancel();
attempt($tasks[2]->await(...));
?>
--EXPECT--
RuntimeException: refused
open left
"OBJECT"
