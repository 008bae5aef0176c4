<?php

declare(strict_types=1);

namespace Bench;

/** What one run took: times in seconds, for all the work, and memory in bytes. */
final class Sample
{
    /** @param float $memory For one of the things that the run kept alive. */
    public function __construct(
        public readonly int $work,
        public readonly float $elapsed,
        public readonly float $cpu = NAN,
        public readonly float $userCpu = NAN,
        public readonly float $memory = NAN,
        public readonly float $peakMemory = NAN,
    ) {
    }
}
