<?php

declare(strict_types=1);

namespace Bench;

use RuntimeException;

/** A workload, those who run it, and what gasync aims for. Ratios are to the first entry. */
final class Row
{
    /**
     * @param string $title With %s for the count.
     * @param int $count The units of work at size 1.
     * @param array<string, Entry> $entries
     * @param list<Target> $targets
     * @param non-empty-list<Metric> $metrics
     */
    public function __construct(
        private readonly string $title,
        private readonly int $count,
        public readonly array $entries,
        public readonly array $targets = [],
        public readonly array $metrics = [Metric::Cpu],
        public readonly int $maxRounds = PHP_INT_MAX,
    ) {
    }

    public function title(float $size): string
    {
        return sprintf($this->title, number_format(array_values($this->entries)[0]->count($this->count * $size)));
    }

    public function measure(Entry $entry, Contender $contender, float $size): Sample
    {
        $count = $entry->count($this->count * $size);
        $sample = ($entry->trial)($contender, $entry->workload, $count, $entry->args);
        if ($sample->work !== $count) {
            throw new RuntimeException("Did $sample->work units of work instead of $count");
        }
        return $sample;
    }
}
