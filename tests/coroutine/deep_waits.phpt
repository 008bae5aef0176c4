--TEST--
Long chains of all(), and a long run of immediate results, need no C stack
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/../task/skip.inc';
skip_slow();
skip_with_xdebug();
?>
--INI--
memory_limit=-1
--FILE--
<?php
use GaragLib\GAsync\Coroutine\{Coroutine, CoroutineTask};
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';
require __DIR__ . '/tasks.inc';

function nest(int $depth, CoroutineTask $bottom): Generator
{
    return 1 + (yield Coroutine::all([$depth > 1 ? nest($depth - 1, $bottom) : $bottom]))[0];
}

attempt(Coroutine::spawn(nest(50000, Coroutine::sleep(0)))->await(...));

$gate = new Gate();
$coroutine = Coroutine::spawn(nest(50000, $gate));
GAsync::run();
$coroutine->cancel();
attempt($coroutine->await(...));

attempt(Coroutine::spawn((function () {
    $inline = new CallbackTask(fn (Coroutine $coroutine) => $coroutine->run(1) ?? CoroutineTask::retBreak());
    for ($sum = 0; $sum < 100000;) {
        $sum += yield $inline;
    }
    return $sum;
})())->await(...));

Coroutine::spawn(nest(50000, $gate));
GAsync::run();
?>
--EXPECT--
50000
CancelledError: The awaited task was cancelled
100000
