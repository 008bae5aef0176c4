<?php

declare(strict_types=1);

namespace Bench;

/** Prints the Markdown table, a row at a time. */
final class Report
{
    /** @param array<string, Contender> $contenders */
    public static function header(array $contenders, int $rounds, float $size): void
    {
        $versions = array_unique(array_column($contenders, 'version'));
        echo '- Machine: ', System::describe(), "\n";
        echo '- Versions: ', implode('; ', $versions), "\n";
        echo '- PHP settings: `', http_build_query(Contender::PHP_SETTINGS, '', '`, `'), "`\n";
        echo "- Rounds: $rounds, the contenders taking turns. Size factor: $size\n";
        echo "- CPU is user and system time. Memory is resident memory and page tables\n";
        echo "- Cost is relative to the first line of the workload: less is better\n\n";
        self::line('Workload', 'Contender', 'Median', 'Best to worst', 'Cost', 'Target');
        self::line('---', '---', '---:', '---:', '---:', '---');
    }

    /** @param array<string, list<Sample>> $samples By label. An entry that failed has none. */
    public static function row(Row $row, float $size, array $samples): void
    {
        foreach ($row->metrics as $index => $metric) {
            $values = array_map(fn (array $runs): array => array_map($metric->of(...), $runs), $samples);
            // A metric need not apply to every entry.
            $values = array_filter($values, fn (array $runs): bool => !is_nan(array_sum($runs)));
            $medians = array_map(self::median(...), array_filter($values));
            $first = $medians[array_key_first($values)] ?? NAN;
            $title = ($index === 0 ? $row->title($size) : 'The same') . " ($metric->value)";

            foreach ($values as $label => $runs) {
                $verdicts = [];
                foreach ($row->targets as $target) {
                    if ($target->subject === $label && ($target->metric ?? $row->metrics[0]) === $metric) {
                        $verdicts[] = $target->verdict($medians);
                    }
                }
                $figures = $runs ? [
                    $metric->format($medians[$label]),
                    $metric->format(min($runs)) . ' to ' . $metric->format(max($runs)),
                    $first > 0 ? sprintf('%.2fx', $medians[$label] / $first) : '',
                ] : ['**failed**', '', ''];
                self::line($title, $label, ...[...$figures, implode('; ', $verdicts)]);
                $title = '';
            }
        }
    }

    /** @param list<float> $values */
    private static function median(array $values): float
    {
        sort($values);
        return ($values[intdiv(count($values) - 1, 2)] + $values[intdiv(count($values), 2)]) / 2;
    }

    private static function line(string ...$cells): void
    {
        echo '| ', implode(' | ', $cells), " |\n";
    }
}
