<?php

declare(strict_types=1);

namespace Bench;

use GaragLib\GAsync\GDriver\GDriver;
use InvalidArgumentException;
use RuntimeException;

require __DIR__ . '/autoload.php';
require __DIR__ . '/contenders.php';
require __DIR__ . '/rows.php';

const USAGE = <<<'TEXT'
    Usage: bench/run [--rounds=N] [--size=FACTOR] [--driver=NAME] [ROW...]

    Runs the contenders of each row in turn, N times (default 3), checks that each did all the work, and prints the
    medians as a Markdown table. FACTOR scales the work (default 1). NAME is GEPOLL, GEV, GEVENT or GStream.
    The exit code is 1 if a contender failed. A missed target only shows in the table.

      GASYNC_SO, PHP        A build of the extension, and the PHP that loads it (default: scripts/run builds one)
      SWOOLE_SO             A build of Swoole
      SWOOLE_URING_SO       A build of Swoole with io_uring
      EVENT_SO              A build of the event extension, for Workerman
      COMPOSER_VENDOR_DIR   Where `composer install -d bench` put the PHP peers (default: bench/vendor)

    Node and a C compiler are found on the PATH. Peers that are absent are left out.

    Rows:

    TEXT;

$rows = rows();
$options = ['rounds' => '3', 'size' => '1', 'driver' => null];
$chosen = [];

try {
    foreach (array_slice($argv, 1) as $word) {
        if ($word === '--help') {
            echo USAGE;
            foreach ($rows as $name => $row) {
                printf("  %-14s %s\n", $name, $row->title(1.0));
            }
            exit(0);
        } elseif (preg_match('/^--(rounds|size|driver)=(.+)$/', $word, $match)) {
            $options[$match[1]] = $match[2];
        } else {
            $chosen[$word] = $rows[$word] ?? throw new InvalidArgumentException("There is no row or option '$word'");
        }
    }
    $rounds = filter_var($options['rounds'], FILTER_VALIDATE_INT, ['options' => ['min_range' => 1]])
        ?: throw new InvalidArgumentException('--rounds must be a whole number, at least 1');
    $size = filter_var($options['size'], FILTER_VALIDATE_FLOAT, ['options' => ['min_range' => 0, 'max_range' => 100]])
        ?: throw new InvalidArgumentException('--size must be above 0 and at most 100');
    $driver = GDriver::getDriver($options['driver'])->getName();
    $contenders = array_filter(contenders($driver));
} catch (InvalidArgumentException | RuntimeException $error) {
    fwrite(STDERR, "{$error->getMessage()}\nSee bench/run --help\n");
    exit(2);
}

// The children inherit the limit, and one row needs over 10,000 descriptors.
$files = (int) (posix_getrlimit() ?: [])['hard openfiles'];
posix_setrlimit(POSIX_RLIMIT_NOFILE, $files, $files);

// An interrupted run still ends its children and removes its files.
pcntl_async_signals(true);
foreach ([SIGINT, SIGTERM] as $signal) {
    pcntl_signal($signal, fn () => exit(128 + $signal), false);
}

$failed = false;
Report::header($contenders, $rounds, $size);
foreach ($chosen ?: $rows as $name => $row) {
    $entries = array_filter($row->entries, fn (Entry $entry): bool => isset($contenders[$entry->contender]));
    $samples = array_fill_keys(array_keys($entries), []);
    for ($round = 0; $round < min($rounds, $row->maxRounds); $round++) {
        foreach ($entries as $label => $entry) {
            try {
                $samples[$label][] = $row->measure($entry, $contenders[$entry->contender], $size);
            } catch (RuntimeException $error) {
                fwrite(STDERR, "$name, $label: {$error->getMessage()}\n");
                $samples[$label] = [];
                unset($entries[$label]);
                $failed = true;
            }
        }
    }
    Report::row($row, $size, $samples);
}
exit($failed ? 1 : 0);
