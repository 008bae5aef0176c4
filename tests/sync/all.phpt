--TEST--
all(): runs callables and Tasks at once, and keeps the keys in their order
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

$log = fn (string $name, int $turns) => fn () => settle($turns) ?? (print("$name ")) . $name;
attempt(fn () => GAsync::all(['x' => $log('a', 3), 5 => GAsync::spawn($log('b', 2)), 0 => $log('c', 1)]));
attempt(fn () => GAsync::all([]));
attempt(fn () => GAsync::all(new ArrayIterator(['k' => fn () => null])));
$task = GAsync::spawn(fn () => 'twice');
attempt(fn () => GAsync::all([$task, $task]));
attempt(fn () => in_task(fn () => GAsync::all([$task, fn () => GAsync::all([fn () => 'nested'])])));
?>
--EXPECT--
c b a {"x":"1a","5":"1b","0":"1c"}
[]
{"k":null}
["twice","twice"]
["twice",["nested"]]
