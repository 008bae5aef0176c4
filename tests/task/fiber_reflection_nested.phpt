--TEST--
ReflectionFiber is right for a task that parks inside a Fiber of its own making
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

function functions(Fiber $fiber): string
{
    $names = array_column((new ReflectionFiber($fiber))->getTrace(), 'function');
    return implode(' ', preg_grep('/closure/', $names, PREG_GREP_INVERT));
}

function park(Channel $channel): void
{
    $channel->receive();
}

$channel = new Channel();
$task = GAsync::spawn(function () use ($channel, &$nested) {
    $own = Fiber::getCurrent();
    $nested = new Fiber(function () use ($channel, $own) {
        array_map(fn () => Fiber::suspend(), [1]);
        park($channel);
        echo functions($own), "\n";
    });
    $nested->start();
    $nested->resume();
});
settle();
echo functions($nested), "\n";
$channel->send(1);
$task->await();
?>
--EXPECT--
receive park
resume
