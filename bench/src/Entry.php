<?php

declare(strict_types=1);

namespace Bench;

use Closure;

/**
 * One contender's part in a row.
 *
 * @phpstan-type Measure Closure(Contender, string, int, list<int|string>): Sample
 */
final class Entry
{
    /**
     * @param Measure $trial
     * @param list<int|string> $args
     */
    private function __construct(
        public readonly string $contender,
        public readonly Closure $trial,
        public readonly string $workload,
        public readonly array $args,
        private readonly float $share,
        private readonly int $maxCount,
    ) {
    }

    /**
     * @param array<string> $contenders
     * @param Measure $trial One of Trial's methods.
     * @param list<int|string> $args
     * @param string $note Tells apart the entries of one contender.
     * @param float $share The part of the row's work that these entries do.
     * @param int $maxCount The most that they can do, whatever the size.
     * @return array<string, self> By label.
     */
    public static function list(
        array $contenders,
        Closure $trial,
        string $workload,
        array $args = [],
        string $note = '',
        float $share = 1.0,
        int $maxCount = PHP_INT_MAX,
    ): array {
        $entries = [];
        foreach ($contenders as $name) {
            $entries[$note ? "$name, $note" : $name] = new self($name, $trial, $workload, $args, $share, $maxCount);
        }
        return $entries;
    }

    public function count(float $rowCount): int
    {
        return max(1, min($this->maxCount, (int) round($rowCount * $this->share)));
    }
}
