--TEST--
race(): with a Task that has ended, the other jobs never run and leave no work behind
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

$done = GAsync::spawn(fn () => 'done');
$done->await();
$job = fn () => print("ran\n");
attempt(fn () => GAsync::race([$done, $job]));
attempt(GAsync::init(...));
attempt(fn () => GAsync::any([$job, $done]));
attempt(GAsync::init(...));
?>
--EXPECT--
"done"
null
"done"
null
