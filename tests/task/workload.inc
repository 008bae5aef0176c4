<?php

use GaragLib\GAsync\Coroutine\Coroutine;
use GaragLib\GAsync\{Channel, GAsync, TimeoutException};

/** Hot loops that switch between tasks in several ways. */
function workload(): array
{
    $channel = new Channel();
    [, $received] = GAsync::all([
        function () use ($channel) {
            for ($i = 0; $i < 1000; $i++) {
                $channel->send($i);
            }
            $channel->close();
        },
        function () use ($channel) {
            $sum = 0;
            foreach ($channel as $value) {
                $sum += $value;
            }
            return $sum;
        },
    ]);
    $mapped = GAsync::map(range(0, 999), fn (int $i) => GAsync::yield() ?? $i, 7);
    $timeouts = GAsync::map(range(0, 999), function (int $i) {
        try {
            return GAsync::timeout(0, fn () => $i % 2 ? GAsync::delay(1000) : 0);
        } catch (TimeoutException) {
            return 1;
        }
    });
    $generator = function () {
        $sum = 0;
        for ($i = 0; $i < 1000; $i++) {
            $sum += yield (fn () => yield (yield GAsync::spawn(fn () => $i)))();
        }
        return $sum;
    };
    return [$received, array_sum($mapped), array_sum($timeouts), Coroutine::spawn($generator())->await()];
}
