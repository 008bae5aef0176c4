<?php

declare(strict_types=1);

namespace Bench;

use Swoole\{Event, Timer};

function fireTimers(int $count): int
{
    // By default each callback would get a coroutine.
    swoole_async_set(['enable_coroutine' => false]);
    $done = 0;
    $fire = function () use (&$done): void {
        $done++;
    };
    for ($i = 0; $i < $count; $i++) {
        Timer::after(1 + $i % 10, $fire);
    }
    Event::wait();
    return $done;
}

function cancelTimers(int $count): int
{
    $done = $count;
    $fire = function () use (&$done): void {
        $done--;
    };
    $timers = [];
    for ($i = 0; $i < $count; $i++) {
        $timers[] = Timer::after(1 + $i % 10, $fire);
    }
    foreach ($timers as $timer) {
        Timer::clear($timer);
    }
    Event::wait();
    return $done;
}
