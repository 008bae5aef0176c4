--TEST--
ReflectionFiber shows a parked task's own frames
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

function inner(): void
{
    $GLOBALS['line'] = __LINE__ + 1;
    GAsync::delay(1000);
}

$job = function () use (&$fiber) {
    $fiber = Fiber::getCurrent();
    inner();
};
$task = GAsync::spawn($job);
GAsync::yield();
$reflection = new ReflectionFiber($fiber);
var_dump($reflection->getCallable() === $job);
var_dump($reflection->getExecutingFile() === __FILE__, $reflection->getExecutingLine() === $line);
echo implode(' ', array_column($reflection->getTrace(), 'function')), "\n";
$task->cancel();
?>
--EXPECTF--
bool(true)
bool(true)
bool(true)
delay inner {closure%S}
