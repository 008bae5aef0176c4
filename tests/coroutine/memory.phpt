--TEST--
A parked coroutine takes less than 1 KiB, and gives it all back
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/../task/skip.inc';
skip_without_zend_alloc();
skip_if(PHP_DEBUG, 'a debug build pads every allocation');
?>
--FILE--
<?php
use GaragLib\GAsync\Coroutine\{Coroutine, CoroutineTask};

function parked(CoroutineTask $wait): Generator
{
    yield $wait;
}

$coroutines = array_fill(0, 2000, null);
$sleep = Coroutine::sleep(1000);
$during = $after = 0;
for ($round = 0; $round < 2; $round++) {
    $before = memory_get_usage();
    for ($i = 0; $i < 2000; $i++) {
        $coroutines[$i] = Coroutine::spawn(parked($sleep));
    }
    $during = memory_get_usage() - $before;
    for ($i = 0; $i < 2000; $i++) {
        $coroutines[$i]->cancel();
        $coroutines[$i] = null;
    }
    $after = memory_get_usage() - $before;
}
var_dump($during / 2000 < 1024, $after < 1024);
?>
--EXPECT--
bool(true)
bool(true)
