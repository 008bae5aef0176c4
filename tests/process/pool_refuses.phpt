--TEST--
ProcessPool: what cannot travel is refused, in either direction
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\ProcessPool;

require __DIR__ . '/helpers.inc';

$pool = new ProcessPool(fn ($what = null) => match ($what) {
    'resource' => ['in' => (object) ['deep' => STDIN]],
    'closure' => fn () => 1,
    default => getmypid(),
}, 1);
$pid = $pool();
show('argument', fn () => $pool(STDIN));
show('argument', fn () => $pool([(object) ['deep' => [STDIN]]]));
show('argument', fn () => $pool(fn () => 1));
show('same worker', fn () => $pool() === $pid);
show('result', fn () => $pool('resource'));
show('result', fn () => $pool('closure'));
show('usable', fn () => is_int($pool()));
?>
--EXPECT--
argument: InvalidArgumentException: A resource cannot be passed between processes
argument: InvalidArgumentException: A resource cannot be passed between processes
argument: Exception: Serialization of 'Closure' is not allowed
same worker: true
result: InvalidArgumentException: A resource cannot be passed between processes
result: Exception: Serialization of 'Closure' is not allowed
usable: true
