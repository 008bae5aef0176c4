<?php

declare(strict_types=1);

namespace Bench;

enum Metric: string
{
    case Cpu = 'CPU each';
    case UserCpu = 'user CPU each';
    case Elapsed = 'elapsed';
    case Rate = 'rate';
    case Memory = 'memory each';
    case PeakMemory = 'peak memory';

    /** Less is always better: a rate is kept as seconds each until it is formatted. */
    public function of(Sample $sample): float
    {
        return match ($this) {
            self::Cpu => $sample->cpu / $sample->work,
            self::UserCpu => $sample->userCpu / $sample->work,
            self::Elapsed => $sample->elapsed,
            self::Rate => $sample->elapsed / $sample->work,
            self::Memory => $sample->memory,
            self::PeakMemory => $sample->peakMemory,
        };
    }

    public function format(float $value): string
    {
        return match ($this) {
            self::Rate => number_format(1 / $value) . '/s',
            self::Memory, self::PeakMemory => self::scaled($value, 1024, ['B', 'KiB', 'MiB', 'GiB']),
            default => self::scaled($value * 1e9, 1000, ['ns', 'µs', 'ms', 's']),
        };
    }

    /** @param non-empty-list<string> $units */
    private static function scaled(float $value, int $step, array $units): string
    {
        for ($unit = 0; $value >= $step && isset($units[$unit + 1]); $unit++) {
            $value /= $step;
        }
        return number_format($value, $value < 10 ? 2 : ($value < 100 ? 1 : 0)) . " $units[$unit]";
    }
}
