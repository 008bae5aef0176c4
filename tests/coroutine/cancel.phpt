--TEST--
cancel(): throws at the wait, is sticky, runs finally, and leaves an awaited Task running
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;
use GaragLib\GAsync\{CancelledError, GAsync};

require __DIR__ . '/../task/helpers.inc';
require __DIR__ . '/tasks.inc';

function waiter(string $name, object $wait): Generator
{
    try {
        yield (fn () => yield $wait)();
    } catch (Exception) {
        echo "caught\n";
    } finally {
        try {
            yield Coroutine::sleep(0);
        } catch (CancelledError) {
            echo "$name left\n";
        }
    }
}

$task = GAsync::spawn(fn () => settle(100) ?? 'still running');
$waits = ['gate' => new Gate(), 'sleep' => Coroutine::sleep(1000), 'task' => $task];
$waits['all'] = Coroutine::all([waiter('member', new Gate())]);
foreach ($waits as $name => $wait) {
    $coroutine = Coroutine::spawn(waiter($name, $wait));
    GAsync::yield();
    $coroutine->cancel();
    attempt($coroutine->await(...), 'get_class');
}
$waits['gate']->handle->run('late');
attempt($task->await(...));
GAsync::run();
?>
--EXPECT--
gate left
GaragLib\GAsync\CancelledError
sleep left
GaragLib\GAsync\CancelledError
task left
GaragLib\GAsync\CancelledError
member left
all left
GaragLib\GAsync\CancelledError
"still running"
