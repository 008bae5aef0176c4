<?php

/**
 * One job, written with fibers, with callbacks and with generators: ask three shops for a price at the same time.
 *
 * Usage: scripts/run examples/three-styles.php
 */

declare(strict_types=1);

use GaragLib\GAsync\Coroutine\{Coroutine, CoroutineTask, CoroutineTaskReturnValue};
use GaragLib\GAsync\GAsync;

/** Each shop's price, and the milliseconds that it takes to answer. */
const SHOPS = ['north' => [12, 30], 'south' => [9, 10], 'west' => [15, 20]];

/**
 * Fibers: a wait is an ordinary call, at any depth.
 *
 * @return array<string, int>
 */
function withFibers(): array
{
    return GAsync::map(SHOPS, function (array $shop): int {
        [$price, $delay] = $shop;
        GAsync::msleep($delay);
        return $price;
    });
}

/**
 * Callbacks: nothing waits, and the code itself gathers the results.
 *
 * @return array<string, int>
 */
function withCallbacks(): array
{
    $prices = array_fill_keys(array_keys(SHOPS), 0);
    foreach (SHOPS as $name => [$price, $delay]) {
        GAsync::msleep($delay, function () use (&$prices, $name, $price): void {
            $prices[$name] = $price;
        });
    }
    GAsync::run();
    return $prices;
}

/** Lets a generator yield a callback-style operation. Coroutine::sleep() is the ready-made form of this one. */
final class Pause extends CoroutineTask
{
    public function __construct(private readonly int $milliseconds)
    {
    }

    /** @param Coroutine $coroutine */
    public function run($coroutine): CoroutineTaskReturnValue
    {
        GAsync::msleep($this->milliseconds, $coroutine->run(...));
        return self::retBreak();
    }
}

/**
 * Generators: every wait is a yield, and a coroutine needs no stack of its own.
 *
 * @return array<string, int>
 */
function withGenerators(): array
{
    $ask = function (array $shop): Generator {
        [$price, $delay] = $shop;
        yield new Pause($delay);
        return $price;
    };
    $askAll = function () use ($ask): Generator {
        return yield Coroutine::all(array_map($ask, SHOPS));
    };
    return Coroutine::spawn($askAll())->await();
}

$styles = ['fibers' => withFibers(...), 'callbacks' => withCallbacks(...), 'generators' => withGenerators(...)];
foreach ($styles as $style => $job) {
    $start = GAsync::now();
    $prices = $job();
    printf("%-10s %s in %.0f ms\n", $style, json_encode($prices), (GAsync::now() - $start) * 1000);
}
