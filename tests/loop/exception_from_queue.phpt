--TEST--
Loop: an exception from a task or callback leaves run() as the same object, and the rest stays
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

$error = new DomainException();
$throw = fn () => throw $error;
$sources = [
    'callback' => fn () => GAsync::defer($throw),
    'task' => fn () => GAsync::async($throw),
    'resumed task' => fn () => GAsync::async(fn () => $throw(GAsync::usleep(0))),
    'completion' => fn () => GAsync::usleep(0, $throw),
    'one-shot timer' => fn () => new GTimer(0, false, $throw),
];
foreach ($sources as $name => $add) {
    $add();
    GAsync::async(function () {
        GAsync::usleep(0);
        echo "survivor\n";
    });
    try {
        GAsync::run();
    } catch (DomainException $e) {
        echo "$name: ", json_encode($e === $error), "\n";
    }
    GAsync::run();
}
?>
--EXPECT--
callback: true
survivor
task: true
survivor
resumed task: true
survivor
completion: true
survivor
one-shot timer: true
survivor
