--TEST--
TaskGroup::spawn(): is refused if the group ends while the job's class is being loaded
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, TaskGroup};

require __DIR__ . '/../task/helpers.inc';

spl_autoload_register(fn () => settle() ?? eval('class Late { static function job() { echo "ran\n"; } }'));
$outsider = GAsync::group(function (TaskGroup $group) {
    $outsider = GAsync::spawn(fn () => $group->spawn('Late::job'));
    GAsync::yield();
    return $outsider;
});
attempt($outsider->await(...));
GAsync::run();
?>
--EXPECT--
LogicException: Cannot spawn a task in a group that has ended
