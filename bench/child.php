<?php

/**
 * Runs one workload of a PHP contender: child.php FILE WORKLOAD ARGS...
 *
 * FILE declares the workload as a function in the namespace Bench. One that does its own work returns how much it has
 * done. A server calls Meter::listening(), and runs until it gets SIGTERM.
 */

declare(strict_types=1);

namespace Bench;

use LogicException;

require __DIR__ . '/autoload.php';
require $argv[1];

$workload = "Bench\\$argv[2]";
if (!is_callable($workload)) {
    throw new LogicException("$argv[1] has no workload $argv[2]");
}
$args = array_map(fn (string $word): int|string => is_numeric($word) ? (int) $word : $word, array_slice($argv, 3));

Meter::start();
$work = $workload(...$args);
if (is_int($work)) {
    Meter::report($work);
}
