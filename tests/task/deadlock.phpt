--TEST--
DeadlockError says where each task began and what it waits for, and the tasks can go on
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

$channel = new Channel();
for ($i = 0; $i < 2; $i++) {
    $task = GAsync::spawn(function () use ($channel) {
        echo $channel->receive(), "\n";
    });
}
GAsync::async($task->await(...));
attempt(GAsync::run(...));
attempt(fn () => (new Channel())->send(1));
$channel->send('one');
$channel->send('two');
GAsync::run();
?>
--EXPECTF--
DeadlockError: Deadlock: everything waits, and nothing can end a wait
  2 tasks spawned at %sdeadlock.php:8, waiting for a value from a Channel at %sdeadlock.php:9
  1 task spawned at %sdeadlock.php:12, waiting for another task
DeadlockError: Deadlock: everything waits, and nothing can end a wait
  top-level code, waiting for room in a Channel
  2 tasks %s
  1 task %s
one
two
