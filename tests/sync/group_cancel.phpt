--TEST--
TaskGroup::cancel(): ends the body and the tasks without an error, and later tasks never run
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, TaskGroup};

require __DIR__ . '/../task/helpers.inc';

attempt(fn () => GAsync::group(function (TaskGroup $group) {
    $group->spawn('forever', 'task');
    $group->spawn($group->cancel(...));
    forever('body');
    return 'not reached';
}));
attempt(fn () => GAsync::group(function (TaskGroup $group) {
    $group->cancel();
    return $group->spawn(fn () => print("ran\n"))->isDone();
}));
GAsync::run();
?>
--EXPECT--
task left
body left
null
true
