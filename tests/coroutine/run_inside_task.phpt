--TEST--
run() or throw() inside CoroutineTask::run(): the first outcome counts, after the task has returned
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\{Coroutine, CoroutineTask, CoroutineTaskReturnValue};
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';
require __DIR__ . '/tasks.inc';

function inline(Closure $action, CoroutineTaskReturnValue $returned): Generator
{
    try {
        echo yield new CallbackTask(function (Coroutine $coroutine) use ($action, $returned) {
            $action($coroutine);
            echo 'task returns, ';
            return $returned;
        });
    } catch (Throwable $e) {
        echo describe($e);
    }
    echo "\n";
}

$break = CoroutineTask::retBreak();
Coroutine::spawn(inline(fn ($coroutine) => $coroutine->run('first') ?? $coroutine->run('second'), $break));
Coroutine::spawn(inline(fn ($coroutine) => $coroutine->run('run'), CoroutineTask::retContinue('returned')));
Coroutine::spawn(inline(fn ($coroutine) => $coroutine->throw(new Exception('thrown')), $break));
Coroutine::spawn(inline(fn ($coroutine) => $coroutine->cancel(), $break));
Coroutine::spawn(inline(fn ($coroutine) => GAsync::defer(fn () => $coroutine->run('loop')) ?? GAsync::run(), $break));
GAsync::run();
?>
--EXPECT--
task returns, first
task returns, run
task returns, Exception: thrown
task returns, CancelledError: The task was cancelled
task returns, loop
