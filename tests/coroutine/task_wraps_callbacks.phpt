--TEST--
CoroutineTask: wraps callback operations, timers and the built-in tasks
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\{Coroutine, CoroutineTask};
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/../task/helpers.inc';
require __DIR__ . '/tasks.inc';

function call(callable $operation, mixed ...$arguments): CoroutineTask
{
    return new CallbackTask(function (Coroutine $coroutine) use ($operation, $arguments) {
        $operation(...[...$arguments, $coroutine->run(...)]);
        return CoroutineTask::retBreak();
    });
}

[$near, $far] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
attempt(Coroutine::spawn((fn () => [
    (yield call(GAsync::msleep(...), 1)) >= 0.001,
    yield Coroutine::all([call(GAsync::fread(...), $near, 10), call(GAsync::fwrite(...), $far, 'data')]),
    yield call(fn ($callback) => new GTimer(100, false, fn () => $callback('timer'))),
    yield new CallbackTask(Coroutine::all([fn () => 'built in'])->run(...)),
])())->await(...));
?>
--EXPECT--
[true,["data",4],"timer",["built in"]]
