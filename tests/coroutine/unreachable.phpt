--TEST--
A coroutine that nothing can resume is freed, and its finally blocks run from the inside out
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\{Coroutine, CoroutineTask};

require __DIR__ . '/tasks.inc';

function parked(string $name, Closure $wait): Generator
{
    try {
        yield $wait();
    } finally {
        echo "$name left\n";
    }
}

$forget = fn () => new CallbackTask(fn () => CoroutineTask::retBreak());
Coroutine::spawn(parked('outer', fn () => parked('inner', $forget)));

$gate = new Gate();
Coroutine::spawn(parked('in a cycle', fn () => $gate));
unset($gate);
echo "collecting\n";
gc_collect_cycles();
echo "end\n";
?>
--EXPECT--
inner left
outer left
collecting
in a cycle left
end
