--TEST--
group(): a failing task cancels the body, and a failing body cancels the tasks
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, TaskGroup};

require __DIR__ . '/../task/helpers.inc';

attempt(fn () => GAsync::group(function (TaskGroup $group) {
    $group->spawn(fn () => throw new Exception('task'));
    forever('body');
}), 'chain');
attempt(fn () => GAsync::group(function (TaskGroup $group) {
    $group->spawn('forever', 'task');
    settle();
    throw new Exception('body');
}), 'chain');
attempt(fn () => in_task(function () {
    attempt(fn () => GAsync::group(fn (TaskGroup $group) => $group->spawn(fn () => throw new Exception('again'))));
    return GAsync::yield() ?? 'the owner is not cancelled';
}));
?>
--EXPECT--
body left
Exception: task
task left
Exception: body
Exception: again
"the owner is not cancelled"
