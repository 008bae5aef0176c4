--TEST--
TaskLocal: a task inherits the values at its spawn, and keeps them afterwards
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, TaskGroup, TaskLocal};

require __DIR__ . '/helpers.inc';

$local = new TaskLocal();
$read = fn () => settle() ?? $local->get();
$earlier = GAsync::spawn($read);
$detached = $local->with('detached', fn () => GAsync::spawn(fn () => in_task($read)));
attempt(fn () => $local->with('owned', fn () => [
    GAsync::all([$read, $earlier, $detached]),
    GAsync::timeout(1000, $read),
    GAsync::group(fn (TaskGroup $group) => $local->with('inner', fn () => $group->spawn($read))->await()),
]));
attempt(fn () => in_task($read));
?>
--EXPECT--
[["owned",null,"detached"],"owned","inner"]
null
