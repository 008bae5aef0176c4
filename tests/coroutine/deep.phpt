--TEST--
100,000 nested generators need no C stack, whether they return, throw, or are dropped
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
fiber.stack_size=256K
--FILE--
<?php
use GaragLib\GAsync\Coroutine\{Coroutine, CoroutineTask};

require __DIR__ . '/../task/helpers.inc';
require __DIR__ . '/tasks.inc';

function nest(int $depth, CoroutineTask $bottom): Generator
{
    return 1 + yield $depth > 1 ? nest($depth - 1, $bottom) : $bottom;
}

in_task(function () {
    $gate = new Gate();
    $coroutine = Coroutine::spawn(nest(100000, $gate));
    gc_collect_cycles();
    $coroutine->run(0);
    attempt($coroutine->await(...));

    $coroutine = Coroutine::spawn(nest(100000, $gate));
    $coroutine->throw(new Exception('from the bottom'));
    attempt($coroutine->await(...));

    $weak = WeakReference::create(Coroutine::spawn(nest(100000, $gate)));
    $gate->handle = null;
    var_dump($weak->get());

    $weak = WeakReference::create(Coroutine::spawn(nest(100000, new Gate())));
    gc_collect_cycles();
    var_dump($weak->get());
});
Coroutine::spawn(nest(100000, Coroutine::sleep(1000)));
?>
--EXPECT--
100000
Exception: from the bottom
NULL
NULL
