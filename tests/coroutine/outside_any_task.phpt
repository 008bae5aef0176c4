--TEST--
A coroutine's code is outside any task, whoever starts or resumes it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;
use GaragLib\GAsync\{Channel, GAsync, TaskLocal};

require __DIR__ . '/../task/helpers.inc';
require __DIR__ . '/tasks.inc';

function probe(TaskLocal $local, Channel $channel): Generator
{
    while (true) {
        attempt(GAsync::yield(...), 'get_class');
        attempt(fn () => GAsync::usleep(0), 'get_class');
        attempt(fn () => [$local->get(), $channel->send(1)]);
        yield new Gate();
    }
}

$local = new TaskLocal();
$coroutine = Coroutine::spawn(probe($local, new Channel(9)));
$task = GAsync::spawn(function () use (&$task, $local, $coroutine) {
    $task->cancel();
    $local->with('of the task', $coroutine->run(...));
    return GAsync::shield(fn () => GAsync::yield() ?? 'the task can wait again');
});
attempt($task->await(...));
?>
--EXPECT--
LogicException
LogicException
[null,null]
LogicException
LogicException
[null,null]
"the task can wait again"
