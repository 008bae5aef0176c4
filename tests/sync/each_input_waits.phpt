--TEST--
each(): the input may wait, and a failure of a job or of the input stops both
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/../task/helpers.inc';

$channel = new Channel();
GAsync::async(function () use ($channel) {
    $channel->send("a\n");
    $channel->send("b\n");
    $channel->close();
});
attempt(fn () => GAsync::each($channel, 'printf'));

function items(Closure $then): Generator
{
    yield 'job';
    $then();
    yield 'not reached';
}

attempt(fn () => GAsync::each(items(fn () => forever('input')), fn () => throw new Exception('job failed')), 'chain');
attempt(fn () => GAsync::each(items(fn () => settle() ?? throw new Exception('input failed')), 'forever'), 'chain');
?>
--EXPECT--
a
b
null
input left
Exception: job failed
job left
Exception: input failed
