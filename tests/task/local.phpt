--TEST--
TaskLocal: with() nests, is undone on the way out, and is separate for each task and each local
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, TaskLocal};

require __DIR__ . '/helpers.inc';

$a = new TaskLocal();
$b = new TaskLocal();
attempt(fn () => $a->with(1, fn () => [$a->get(), $b->get(), $a->with(2, $a->get(...)), $a->get()]));
attempt(fn () => $a->with(1, fn () => throw new Exception('left')));
attempt($a->get(...));
attempt(fn () => GAsync::map([3, 2, 1], fn (int $i) => $a->with($i, fn () => settle($i) ?? $a->get())));
$a->with(new Noisy('value'), fn () => null);
echo "end\n";
?>
--EXPECT--
[1,null,2,1]
Exception: left
null
[3,2,1]
value freed
end
