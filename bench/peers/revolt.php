<?php

declare(strict_types=1);

namespace Bench;

use Revolt\EventLoop;

function fireTimers(int $count): int
{
    $done = 0;
    $fire = function () use (&$done): void {
        $done++;
    };
    for ($i = 0; $i < $count; $i++) {
        EventLoop::delay((1 + $i % 10) / 1000, $fire);
    }
    EventLoop::run();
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
        $timers[] = EventLoop::delay((1 + $i % 10) / 1000, $fire);
    }
    foreach ($timers as $timer) {
        EventLoop::cancel($timer);
    }
    EventLoop::run();
    return $done;
}
