<?php

declare(strict_types=1);

namespace Bench;

use Amp\DeferredFuture;
use Amp\Pipeline\Queue;
use Revolt\EventLoop;

use function Amp\{async, delay};

/** The cheapest way to let the others run: no timer, and no turn of the loop. */
function pass(): void
{
    $suspension = EventLoop::getSuspension();
    EventLoop::queue($suspension->resume(...));
    $suspension->suspend();
}

function spawn(int $count, int $batch): int
{
    $done = 0;
    $job = function () use (&$done): void {
        pass();
        $done++;
    };
    foreach (Work::batches($count, $batch) as $fibers) {
        for ($i = 0; $i < $fibers; $i++) {
            async($job);
        }
        EventLoop::run();
    }
    return $done;
}

function yieldAmong(int $count, int $fibers): int
{
    $done = 0;
    foreach (Work::shares($count, $fibers) as $share) {
        async(function () use ($share, &$done): void {
            pass();
            for ($i = 0; $i < $share; $i++) {
                pass();
            }
            $done += $i;
        });
    }
    EventLoop::queue(Meter::start(...)); // Once every fiber has its stack.
    EventLoop::run();
    return $done;
}

function sleepAmong(int $count, int $fibers): int
{
    $done = 0;
    foreach (Work::shares($count, $fibers) as $share) {
        async(function () use ($share, &$done): void {
            for ($i = 0; $i < $share; $i++) {
                delay(0.001);
            }
            $done += $i;
        });
    }
    EventLoop::run();
    return $done;
}

function channel(int $count): int
{
    $relay = function (Queue $in, Queue $out) use ($count): int {
        $numbers = $in->iterate();
        while ($numbers->continue() && ($number = $numbers->getValue()) < $count) {
            $out->push($number + 1);
        }
        $out->push($number);
        $out->complete();
        return $number;
    };
    [$there, $back] = [new Queue(1), new Queue(1)];
    $there->push(0);
    async($relay, $back, $there)->ignore();
    return async($relay, $there, $back)->await();
}

function park(int $count): int
{
    $parked = 0;
    $gate = new DeferredFuture();
    $job = function () use (&$parked, $gate): void {
        $parked++;
        $gate->getFuture()->await();
    };
    for ($i = 0; $i < $count; $i++) {
        async($job);
    }
    delay(0);
    Meter::stop();
    $atOnce = $parked;
    $gate->complete();
    EventLoop::run();
    return $atOnce;
}
