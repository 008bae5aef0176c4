<?php

declare(strict_types=1);

namespace Bench;

use Closure;

/**
 * The workloads and their targets. To add one, add a row here and a function of its name to each of its contenders.
 *
 * @return array<string, Row>
 */
function rows(): array
{
    $inProcess = Trial::inProcess(...);
    $everyStyle = [TASK, CALLBACK, GENERATOR, SWOOLE];
    // A contender that is many times slower does a tenth of the work, to keep the run short.
    $withSlow = fn (array $fast, array $slow, string $workload, int ...$args): array => [
        ...Entry::list($fast, $inProcess, $workload, array_values($args)),
        ...Entry::list($slow, $inProcess, $workload, array_values($args), 'a tenth as many', 0.1),
    ];
    $timers = [CALLBACK, SWOOLE_CALLBACK, REVOLT];
    $echo = Trial::echo(...);
    $servers = [CALLBACK, TASK];
    $peerServers = [SWOOLE_CALLBACK, SWOOLE, SWOOLE_URING, WORKERMAN, WORKERMAN_EVENT, NODE];
    $allServers = [...$servers, ...$peerServers, C_FLOOR];
    $forBoth = fn (Closure $target): array => array_map($target, $servers);

    return [
        'spawn' => new Row(
            'Spawn, yield once, finish: %s in batches of 1,000',
            1_000_000,
            $withSlow($everyStyle, [SWOOLE_UNTUNED, AMPHP], 'spawn', 1000),
            [Target::faster(TASK, 3, SWOOLE)],
        ),
        'yield' => new Row(
            'Yield among 100: %s times',
            2_000_000,
            $withSlow($everyStyle, [AMPHP], 'yieldAmong', 100),
            [Target::faster(TASK, 1.5, SWOOLE)],
        ),
        'yield-many' => new Row(
            'Yield among 10,000: %s times',
            1_000_000,
            $withSlow($everyStyle, [AMPHP], 'yieldAmong', 10_000),
        ),
        'channel' => new Row(
            'Channel hand-over, there and back: %s hand-overs',
            1_000_000,
            $withSlow([TASK, SWOOLE], [AMPHP], 'channel'),
            [Target::faster(TASK, 2, SWOOLE)],
        ),
        'timer-fire' => new Row(
            'Timer, create and fire: %s',
            200_000,
            Entry::list($timers, $inProcess, 'fireTimers'),
            [Target::faster(CALLBACK, 3, SWOOLE_CALLBACK)],
        ),
        'timer-cancel' => new Row(
            'Timer, create and cancel: %s',
            200_000,
            Entry::list($timers, $inProcess, 'cancelTimers'),
            [Target::faster(CALLBACK, 2, SWOOLE_CALLBACK)],
        ),
        'sleep' => new Row(
            'Sleep for 1 ms, 2,000 at once: %s times',
            200_000,
            $withSlow($everyStyle, [AMPHP], 'sleepAmong', 2000),
        ),
        'parked' => new Row(
            'Parked: %s',
            20_000,
            [
                ...Entry::list([TASK, GENERATOR, SWOOLE, SWOOLE_UNTUNED], $inProcess, 'park'),
                // Stock fibers run out of memory mappings at about 32,000.
                ...Entry::list([AMPHP], $inProcess, 'park', maxCount: 30_000),
            ],
            [
                Target::within(TASK, 0.5, SWOOLE_UNTUNED),
                Target::within(TASK, 0.5, SWOOLE),
                Target::atMost(GENERATOR, 1024, 'at most 1 KiB'),
            ],
            [Metric::Memory],
        ),
        'million' => new Row(
            'Parked with `fiber.stack_size=256K`: %s',
            1_000_000,
            Entry::list([TASK], $inProcess, 'parkOnSmallStacks', maxCount: 1_000_000),
            [Target::atMost(TASK, INF, 'all are parked at once')],
            [Metric::Memory],
            maxRounds: 1,
        ),
        'copy' => new Row(
            'Copy a cached file of %s MiB in pieces of 64 KiB',
            256,
            Entry::list(
                [TASK, CALLBACK, GENERATOR, SWOOLE, SWOOLE_URING, NODE, PHP_FLOOR],
                Trial::copy(...),
                'copyFile',
            ),
            [
                Target::faster(TASK, 2, SWOOLE, SWOOLE_URING),
                Target::within(TASK, 1.2, PHP_FLOOR),
            ],
            [Metric::Elapsed],
        ),
        'each' => new Row(
            '`each()` over %s lazy items that yield once',
            10_000_000,
            [
                ...Entry::list([TASK], $inProcess, 'eachLazily'),
                ...Entry::list([TASK], $inProcess, 'eachLazily', note: 'a hundredth as many', share: 0.01),
            ],
            [Target::within(TASK, 1.1, TASK . ', a hundredth as many')->on(Metric::PeakMemory)],
            [Metric::Cpu, Metric::PeakMemory],
        ),
        'timeout' => new Row(
            '`timeout()` around a call that does not wait: %s times',
            2_000_000,
            Entry::list([TASK], $inProcess, 'timeout'),
        ),
        'cancel' => new Row(
            'Cancel %s sleepers, and run their `finally` blocks',
            100_000,
            [
                ...Entry::list([TASK, GENERATOR, SWOOLE], $inProcess, 'cancel', maxCount: 200_000),
                ...Entry::list([TASK], $inProcess, 'cancel', note: 'a tenth as many', share: 0.1),
            ],
            // Linear time, with room for cache misses. Quadratic time would show as 10x.
            [Target::within(TASK, 2, TASK . ', a tenth as many')],
        ),
        'turn' => new Row(
            'An empty turn beside 400 quiet sockets and 10,000 dormant timers: %s times',
            200_000,
            [
                ...Entry::list([CALLBACK], $inProcess, 'emptyTurns', [400, 10_000]),
                ...Entry::list([CALLBACK], $inProcess, 'emptyTurns', [1, 1], note: 'one of each'),
            ],
            [Target::within(CALLBACK, 1.5, CALLBACK . ', one of each')],
        ),
        'echo' => new Row(
            'TCP echo, 64 bytes, 100 connections: %s requests',
            150_000,
            Entry::list($allServers, $echo, 'tcpEcho', ['tcp', 100, 64, 0]),
            [
                ...$forBoth(fn (string $server) => Target::within($server, 1, ...$peerServers)),
                ...$forBoth(fn (string $server) => Target::within($server, 1.15, C_FLOOR)),
            ],
            [Metric::Cpu, Metric::UserCpu],
        ),
        'echo-idle' => new Row(
            'TCP echo beside 10,000 idle connections: %s requests',
            60_000,
            [
                // Without ext-event, Workerman stops at 1,024 descriptors.
                ...Entry::list(array_diff($allServers, [WORKERMAN]), $echo, 'tcpEcho', ['tcp', 100, 64, 10_000]),
                ...Entry::list($servers, $echo, 'tcpEcho', ['tcp', 100, 64, 0], 'none idle'),
            ],
            [
                ...$forBoth(fn (string $server) => Target::within($server, 1.1, "$server, none idle")),
                Target::atMost(CALLBACK, 2048, 'at most 2 KiB for an idle connection')->on(Metric::Memory),
            ],
            [Metric::Cpu, Metric::Memory],
        ),
        'echo-udp' => new Row(
            'UDP echo, 64 bytes, 100 clients: %s requests',
            50_000,
            Entry::list(
                [CALLBACK, SWOOLE_CALLBACK, SWOOLE, WORKERMAN, NODE, C_FLOOR],
                $echo,
                'udpEcho',
                ['udp', 100, 64, 0],
            ),
        ),
        'echo-large' => new Row(
            'TCP echo, 1 MiB, 4 connections: %s requests',
            300,
            Entry::list($allServers, $echo, 'tcpEcho', ['tcp', 4, 1 << 20, 0]),
        ),
        'fork' => new Row(
            'Fork a child for each of %s jobs, 2 at once',
            1000,
            Entry::list([CALLBACK, PHP_FLOOR], $inProcess, 'forkJobs', [2]),
            // Five times the 124 a second of the PHP library that gasync replaces, where the floor was 1,540.
            [Target::atMost(CALLBACK, 1 / 620, 'at least 620/s'), Target::within(CALLBACK, 2.48, PHP_FLOOR)],
            [Metric::Rate],
        ),
        'process-pool' => new Row(
            '`ProcessPool` with 2 workers: %s CPU-bound calls',
            1000,
            [
                ...Entry::list([TASK], $inProcess, 'compute', [2]),
                ...Entry::list([TASK], $inProcess, 'compute', [1], '1 worker'),
                ...Entry::list([PHP_FLOOR], $inProcess, 'compute', note: 'no workers'),
            ],
            metrics: [Metric::Rate],
        ),
    ];
}
