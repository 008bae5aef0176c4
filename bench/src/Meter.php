<?php

declare(strict_types=1);

namespace Bench;

/** Measures a workload from inside its process. By default that is the whole call; start() and stop() narrow it. */
final class Meter
{
    /** @var list<float> */
    private static array $start = [];

    /** @var ?list<float> */
    private static ?array $stop = null;

    public static function start(): void
    {
        self::$start = self::read();
    }

    public static function stop(): void
    {
        self::$stop ??= self::read();
    }

    /** Prints the arguments of a Sample. */
    public static function report(int $work): void
    {
        [$elapsed, $cpu, $userCpu, $memory] = array_map(
            fn (float $before, float $after): float => $after - $before,
            self::$start,
            self::$stop ?? self::read(),
        );
        $peakMemory = System::bytes('/proc/self/status', 'VmHWM');
        echo implode(' ', [$work, $elapsed, $cpu, $userCpu, $memory / max($work, 1), $peakMemory]), "\n";
    }

    /** For a server, which is measured from outside: names the process that does the work, and its port. */
    public static function listening(int $port): void
    {
        echo getmypid(), " $port\n";
    }

    /** @return list<float> */
    private static function read(): array
    {
        $memory = System::memory(posix_getpid());
        $usage = getrusage() ?: [];
        $user = $usage['ru_utime.tv_sec'] + $usage['ru_utime.tv_usec'] / 1e6;
        $system = $usage['ru_stime.tv_sec'] + $usage['ru_stime.tv_usec'] / 1e6;
        return [hrtime(true) / 1e9, $user + $system, $user, $memory];
    }
}
