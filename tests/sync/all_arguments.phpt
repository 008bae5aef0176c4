--TEST--
all(), any() and race(): a bad job or key throws before any job starts
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

$job = fn () => print("ran\n");
$keyed = function (mixed ...$keys) use ($job) {
    foreach ($keys as $key) {
        yield $key => $job;
    }
};
attempt(fn () => GAsync::all([$job, 'no such function']));
attempt(fn () => GAsync::race([$job, 1]), 'get_class');
attempt(fn () => GAsync::all($keyed(1, '1')));
attempt(fn () => GAsync::all($keyed(1, [])));
attempt(fn () => GAsync::all((fn () => [yield $job, throw new Exception('from the input')])()));
attempt(fn () => GAsync::any([]));
attempt(fn () => GAsync::race([]), 'get_class');
GAsync::run();
?>
--EXPECT--
TypeError: GaragLib\GAsync\GAsync::all(): Argument #1 ($jobs) must hold only jobs, such as callables and Tasks, string given
TypeError
InvalidArgumentException: The key "1" is repeated, so one result would replace another
TypeError: A result cannot be kept under a key of type array
Exception: from the input
InvalidArgumentException: GaragLib\GAsync\GAsync::any(): Argument #1 ($jobs) must hold at least one job
InvalidArgumentException
