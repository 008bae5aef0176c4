<?php

declare(strict_types=1);

namespace Bench;

use Closure;
use GaragLib\GAsync\Coroutine\{Coroutine, CoroutineTask, CoroutineTaskReturnValue};
use GaragLib\GAsync\GAsync;
use Generator;

/** Makes a callback-style operation something to yield. */
final class Operation extends CoroutineTask
{
    /** @param Closure(Closure): mixed $start */
    public function __construct(private readonly Closure $start)
    {
    }

    /** @param Coroutine $coroutine */
    public function run($coroutine): CoroutineTaskReturnValue
    {
        ($this->start)($coroutine->run(...));
        return self::retBreak();
    }
}

function spawn(int $count, int $batch): int
{
    $done = 0;
    $job = function () use (&$done): Generator {
        yield Coroutine::sleep(0);
        $done++;
    };
    foreach (Work::batches($count, $batch) as $coroutines) {
        for ($i = 0; $i < $coroutines; $i++) {
            Coroutine::spawn($job());
        }
        GAsync::run();
    }
    return $done;
}

function yieldAmong(int $count, int $coroutines): int
{
    return sleepers($count, $coroutines, 0);
}

function sleepAmong(int $count, int $coroutines): int
{
    return sleepers($count, $coroutines, 0.001);
}

function sleepers(int $count, int $coroutines, float $seconds): int
{
    $done = 0;
    $job = function (int $share) use (&$done, $seconds): Generator {
        for ($i = 0; $i < $share; $i++) {
            yield Coroutine::sleep($seconds);
        }
        $done += $i;
    };
    foreach (Work::shares($count, $coroutines) as $share) {
        Coroutine::spawn($job($share));
    }
    GAsync::run();
    return $done;
}

function park(int $count): int
{
    $parked = 0;
    $job = function () use (&$parked): Generator {
        $parked++;
        yield Coroutine::sleep(Work::FOR_EVER);
    };
    $coroutines = [];
    for ($i = 0; $i < $count; $i++) {
        $coroutines[] = Coroutine::spawn($job());
    }
    Meter::stop();
    cancelAll($coroutines);
    return $parked;
}

function copyFile(int $mebibytes, string $source, string $destination): int
{
    $job = function () use ($source, $destination): Generator {
        $from = Work::open($source, 'rb');
        $to = Work::open($destination, 'wb');
        $bytes = 0;
        $read = new Operation(fn (Closure $done) => GAsync::fread($from, Work::PIECE, $done));
        while (($piece = yield $read) !== '') {
            $bytes += yield new Operation(fn (Closure $done) => GAsync::fwrite($to, $piece, $done));
        }
        return $bytes >> 20;
    };
    return Coroutine::spawn($job())->await();
}

function cancel(int $count): int
{
    $done = 0;
    $job = function () use (&$done): Generator {
        try {
            yield Coroutine::sleep(Work::FOR_EVER);
        } finally {
            $done++;
        }
    };
    $coroutines = array_map(fn () => Coroutine::spawn($job()), range(1, $count));
    Meter::start();
    cancelAll($coroutines);
    return $done;
}

/** @param list<Coroutine> $coroutines */
function cancelAll(array $coroutines): void
{
    foreach ($coroutines as $coroutine) {
        $coroutine->cancel();
    }
    GAsync::run();
}
