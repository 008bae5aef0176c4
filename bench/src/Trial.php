<?php

declare(strict_types=1);

namespace Bench;

use RuntimeException;

/** The ways to run a contender once. Each throws RuntimeException if the work was not done properly. */
final class Trial
{
    /**
     * The contender gets the count and the arguments, does the work, and prints the arguments of a Sample.
     *
     * @param list<int|string> $args
     */
    public static function inProcess(Contender $contender, string $workload, int $count, array $args): Sample
    {
        $process = $contender->start($workload, [$count, ...$args]);
        $numbers = $process->numbers(2);
        $process->finish();
        return new Sample((int) $numbers[0], ...array_slice($numbers, 1));
    }

    /**
     * The contender also gets a source and a destination, which must end up equal.
     *
     * @param list<int|string> $args
     */
    public static function copy(Contender $contender, string $workload, int $mebibytes, array $args): Sample
    {
        $source = System::scratch('source');
        $destination = System::scratch('destination');
        if (!is_file($source)) {
            $file = fopen($source, 'wb') ?: throw new RuntimeException("Cannot create $source");
            for ($written = 0; $written < $mebibytes; $written++) {
                fwrite($file, random_bytes(1 << 20));
            }
            fsync($file); // Or its write-back would slow whoever runs first.
        }
        try {
            $sample = self::inProcess($contender, $workload, $mebibytes, [$source, $destination, ...$args]);
            if (@hash_file('xxh128', $destination) !== hash_file('xxh128', $source)) {
                throw new RuntimeException('The copy differs from the source');
            }
            return $sample;
        } finally {
            @unlink($destination);
        }
    }

    /**
     * The contender is a server, measured from here while load.c drives it from another CPU.
     *
     * @param list<int|string> $args Protocol, busy connections, message size and idle connections.
     */
    public static function echo(Contender $contender, string $workload, int $requests, array $args): Sample
    {
        $cpus = System::cpus();
        $server = $contender->start($workload, [], $cpus[0]);
        [$pid, $port] = array_map(intval(...), $server->numbers(2));
        $load = new Process([System::compile('load.c'), $port, $requests, ...$args], cpu: $cpus[1] ?? $cpus[0]);

        $load->numbers(1);
        $memory = System::memory($pid);
        $load->proceed();
        [$idle] = $load->numbers(1);
        $memory = System::memory($pid) - $memory;

        [$start, $cpu, $userCpu] = [hrtime(true), System::cpu($pid), System::userCpu($pid)];
        $load->proceed();
        [$echoed] = $load->numbers(1);
        return new Sample(
            (int) $echoed,
            (hrtime(true) - $start) / 1e9,
            System::cpu($pid) - $cpu,
            System::userCpu($pid) - $userCpu,
            $idle > 0 ? $memory / $idle : NAN,
        );
    }
}
