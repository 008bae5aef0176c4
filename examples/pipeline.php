<?php

/**
 * A reader, four workers and a collector, joined by bounded channels, count the words of a file. A full channel makes
 * its sender wait, so the reader never runs far ahead. If a stage fails, the group cancels the others.
 *
 * Usage: scripts/run examples/pipeline.php [FILE]     (without FILE: this script)
 */

declare(strict_types=1);

use GaragLib\GAsync\{Channel, GAsync, TaskGroup};

function readLines(string $path, Channel $lines): void
{
    $file = GAsync::fopen($path, 'rb');
    $rest = '';
    while (($chunk = GAsync::fread($file, 65536)) !== '') {
        $complete = explode("\n", $rest . $chunk);
        $rest = array_pop($complete);
        foreach ($complete as $line) {
            $lines->send($line);
        }
    }
    $lines->send($rest);
    $lines->close();
}

function splitWords(Channel $lines, Channel $words): void
{
    $worker = function () use ($lines, $words): void {
        foreach ($lines as $line) {
            foreach (str_word_count(strtolower($line), 1) as $word) {
                $words->send($word);
            }
        }
    };
    GAsync::all(array_fill(0, 4, $worker));
    $words->close();
}

/** @return array<string, int> */
function countWords(string $path): array
{
    return GAsync::group(function (TaskGroup $group) use ($path): array {
        $lines = new Channel(16);
        $words = new Channel(64);
        $group->spawn(readLines(...), $path, $lines);
        $group->spawn(splitWords(...), $lines, $words);

        $counts = [];
        foreach ($words as $word) {
            $counts[$word] = ($counts[$word] ?? 0) + 1;
        }
        return $counts;
    });
}

if ($argc > 2) {
    fwrite(STDERR, "Usage: pipeline.php [FILE]\n");
    exit(2);
}

try {
    $counts = countWords($argv[1] ?? __FILE__);
} catch (RuntimeException | ValueError $error) {
    fwrite(STDERR, "Counting failed: {$error->getMessage()}\n");
    exit(1);
}

echo array_sum($counts), ' words, ', count($counts), " different\n";
ksort($counts);
arsort($counts);
foreach (array_slice($counts, 0, 5) as $word => $count) {
    printf("%6d %s\n", $count, $word);
}
