<?php

declare(strict_types=1);

namespace Bench;

/** An upper bound on an entry's median: a multiple of the best among some other entries, or else a plain figure. */
final class Target
{
    /**
     * @param list<string> $references
     * @param ?Metric $metric Null for the row's first.
     */
    private function __construct(
        public readonly string $subject,
        private readonly string $text,
        private readonly float $bound,
        private readonly array $references = [],
        private readonly bool $asSpeedUp = false,
        public readonly ?Metric $metric = null,
    ) {
    }

    public static function faster(string $subject, float $times, string ...$peers): self
    {
        return new self($subject, "at least {$times}x as fast as", 1 / $times, array_values($peers), true);
    }

    public static function within(string $subject, float $times, string ...$references): self
    {
        return new self($subject, "at most {$times}x of", $times, array_values($references));
    }

    public static function atMost(string $subject, float $limit, string $text): self
    {
        return new self($subject, $text, $limit);
    }

    public function on(Metric $metric): self
    {
        return new self($this->subject, $this->text, $this->bound, $this->references, $this->asSpeedUp, $metric);
    }

    /** @param array<string, float> $medians Of the entries that ran. */
    public function verdict(array $medians): string
    {
        if (!isset($medians[$this->subject])) {
            return '**missed**';
        }
        $value = $medians[$this->subject];
        $text = $this->text;
        if ($this->references) {
            $present = array_intersect_key($medians, array_flip($this->references));
            if (!$present) {
                return "$text {$this->references[0]}: not measured";
            }
            $value = fdiv($value, min($present));
            $best = array_search(min($present), $present, true);
            $text .= sprintf(' %s (%.2fx)', $best, $this->asSpeedUp ? fdiv(1, $value) : $value);
        }
        return "$text: " . ($value <= $this->bound ? 'met' : '**missed**');
    }
}
