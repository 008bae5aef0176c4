<?php

/**
 * Runs many slow jobs, 100 at a time, under one deadline. If the deadline passes, the jobs in flight are cancelled
 * and have cleaned up before timeout() throws.
 *
 * Usage: scripts/run examples/fan-out.php [JOBS [SECONDS]]     (10000 jobs and 30 seconds; try 10000 0.2)
 */

declare(strict_types=1);

use GaragLib\GAsync\{GAsync, GTimer, TimeoutException};

final class Progress
{
    public int $done = 0;
    public int $running = 0;
    public int $mostRunning = 0;

    public function __construct(private readonly int $total)
    {
    }

    public function show(): void
    {
        fprintf(STDERR, "\r%d/%d done, %3d running", $this->done, $this->total, $this->running);
    }
}

function lookUp(int $id, Progress $progress): int
{
    $progress->mostRunning = max($progress->mostRunning, ++$progress->running);
    try {
        GAsync::delay(random_int(1, 10) / 1000); // Stands for a call to a slow service.
        $progress->done++;
        return $id * 2;
    } finally {
        $progress->running--;
    }
}

$jobs = filter_var($argv[1] ?? 10_000, FILTER_VALIDATE_INT, ['options' => ['min_range' => 1, 'max_range' => 10 ** 6]]);
$seconds = filter_var($argv[2] ?? 30, FILTER_VALIDATE_FLOAT, ['options' => ['min_range' => 0, 'max_range' => 3600]]);
if ($jobs === false || $seconds === false || $argc > 3) {
    fwrite(STDERR, "Usage: fan-out.php [JOBS (1 to 1000000) [SECONDS (0 to 3600)]]\n");
    exit(2);
}

$progress = new Progress($jobs);
$ticker = new GTimer(50_000, true, $progress->show(...));

try {
    $results = GAsync::timeout($seconds, fn (): array => GAsync::map(
        range(1, $jobs),
        fn (int $id): int => lookUp($id, $progress),
        concurrency: 100,
    ));
} catch (TimeoutException) {
    $results = null;
} finally {
    $ticker->stop();
    $progress->show();
    fwrite(STDERR, "\n");
}

if ($results === null) {
    fwrite(STDERR, "The deadline passed with $progress->done of $jobs jobs done and $progress->running left running\n");
    exit(1);
}
echo count($results), " jobs done, at most $progress->mostRunning at once; their sum is ", array_sum($results), "\n";
