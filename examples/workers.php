<?php

/**
 * Three CPU-heavy jobs in child processes, at most two at once. Each child sends its result to the parent.
 *
 * Usage: scripts/run examples/workers.php
 */

declare(strict_types=1);

use GaragLib\GForkManager\{GForkManager, GWorker};

final class PrimeCounter extends GWorker
{
    public function __construct(private readonly int $limit)
    {
    }

    public function run(): void
    {
        $primes = 0;
        for ($number = 2; $number < $this->limit; $number++) {
            for ($divisor = 2; $divisor * $divisor <= $number; $divisor++) {
                if ($number % $divisor === 0) {
                    continue 2;
                }
            }
            $primes++;
        }
        $this->smngr->send($this->root_sock, "$primes primes below $this->limit");
    }
}

$replies = [];
$failed = false;

$manager = new GForkManager(2);
$manager->setCallback('connect', function (int $pid) use (&$replies): void {
    $replies[$pid] = '';
    echo "Child $pid started\n";
});
// The channel is a byte stream, so a reply may come in pieces.
$manager->setCallback('receive', function (int $pid, $socket, string $data) use (&$replies): void {
    $replies[$pid] .= $data;
});
$manager->setCallback('error', function (int $pid, Throwable $error): void {
    fwrite(STDERR, "Child $pid failed: {$error->getMessage()}\n");
});
$manager->setCallback('exit', function (int $pid, ?int $code) use (&$replies, &$failed): void {
    $failed = $failed || $code !== 0;
    echo "Child $pid ended: $replies[$pid]\n";
});

foreach ([30_000, 20_000, 10_000] as $limit) {
    $manager->add(PrimeCounter::class, $limit);
}
$manager->wait();
exit($failed ? 1 : 0);
