--TEST--
group(): returns the body's result once every task has ended, those spawned late too
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, TaskGroup};

require __DIR__ . '/../task/helpers.inc';

attempt(fn () => GAsync::group(function (TaskGroup $group) {
    $GLOBALS['kept'] = $group;
    $group->spawn(function (string $text) use ($group) {
        settle();
        $group->spawn(fn () => settle() ?? print($text));
    }, text: "grandchild\n");
    $group->spawn('forever', 'cancelled alone')->cancel();
    return $group->spawn(fn (int $a) => $a * 2, 21)->await();
}));
attempt(fn () => $kept->spawn(fn () => print("ran\n")));
attempt($kept->cancel(...));
GAsync::run();
?>
--EXPECT--
grandchild
42
LogicException: Cannot spawn a task in a group that has ended
null
