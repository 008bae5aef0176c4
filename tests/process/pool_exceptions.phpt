--TEST--
ProcessPool: a worker's exception is thrown in the caller, and the worker is replaced
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\{GAsync, ProcessPool};

require __DIR__ . '/helpers.inc';

class Detailed extends DomainException
{
    public array $details = [];
}

class Coded extends Exception
{
    protected $code = 'HY000';
}

function fail(string $kind, Closure $inTheTrace): never
{
    $detailed = new Detailed('detailed', 7, new Error('cause'));
    $detailed->details = $kind === 'closure' ? [$inTheTrace] : [getmypid()];
    throw match ($kind) {
        'anonymous' => new class ('nameless') extends Exception {
        },
        'unknown' => eval('class OnlyInTheWorker extends Exception {} return new OnlyInTheWorker("local");'),
        'coded' => new Coded(),
        default => $detailed,
    };
}

$pool = new ProcessPool(fn (?string $kind = null) => $kind ? fail($kind, fn () => 1) : getmypid(), 1);
$pid = $pool();
try {
    $pool('detailed');
} catch (Detailed $e) {
    show('own', fn () => [$e->getMessage(), $e->getCode(), $e->getPrevious()->getMessage(), $e->details === [$pid]]);
    show('trace', fn () => $e->getTrace()[0]['function']);
}
show('replaced', fn () => $pool() !== $pid);
try {
    $pool('coded');
} catch (Coded $e) {
    show('code', $e->getCode(...));
}
foreach (['closure', 'anonymous', 'unknown'] as $kind) {
    show($kind, fn () => $pool($kind));
}
GAsync::run(3600);
show('children', has_children(...));
?>
--EXPECT--
own: ["detailed",7,"cause",true]
trace: "fail"
replaced: true
code: "HY000"
closure: RuntimeException: Detailed: detailed
anonymous: RuntimeException: Exception@anonymous: nameless
unknown: RuntimeException: OnlyInTheWorker: local
children: false
