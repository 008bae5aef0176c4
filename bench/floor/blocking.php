<?php

declare(strict_types=1);

namespace Bench;

use RuntimeException;

function copyFile(int $mebibytes, string $source, string $destination): int
{
    return Work::copy($source, $destination);
}

function forkJobs(int $count, int $atOnce): int
{
    $bytes = 0;
    $channels = [];
    for ($started = 0; $started < $count || $channels;) {
        if ($started === $count || count($channels) === $atOnce) {
            $pid = pcntl_wait($status);
            $bytes += strlen((string) fread($channels[$pid], 1));
            unset($channels[$pid]);
            continue;
        }
        [$ours, $theirs] = Work::socketPair();
        $pid = pcntl_fork();
        if ($pid < 0) {
            throw new RuntimeException('Cannot fork');
        } elseif ($pid === 0) {
            fwrite($theirs, '.');
            posix_kill(posix_getpid(), SIGKILL); // PHP has no _exit(), and its shutdown takes longer than the fork.
        }
        fclose($theirs);
        $channels[$pid] = $ours;
        $started++;
    }
    return $bytes;
}

function compute(int $count): int
{
    return Work::countCorrect(array_map(Work::compute(...), range(0, $count - 1)));
}
