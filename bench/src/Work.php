<?php

declare(strict_types=1);

namespace Bench;

use RuntimeException;

/** What the contenders share, so that they do the same work. */
final class Work
{
    public const PIECE = 65536;

    /** Longer than any run, in seconds. */
    public const FOR_EVER = 3600;

    /** @return list<int> The total, in parts of at most that size. */
    public static function batches(int $total, int $size): array
    {
        return self::shares($total, intdiv($total + $size - 1, $size));
    }

    /** @return list<int> The total, in that many nearly equal parts. */
    public static function shares(int $total, int $parts): array
    {
        return array_map(fn (int $part): int => intdiv($total + $part, $parts), range(0, $parts - 1));
    }

    /** @return resource */
    public static function open(string $path, string $mode)
    {
        $file = fopen($path, $mode) ?: throw new RuntimeException("Cannot open $path");
        stream_set_read_buffer($file, 0);
        return $file;
    }

    /** Copies with the native functions, and returns the mebibytes copied. */
    public static function copy(string $source, string $destination): int
    {
        $from = self::open($source, 'rb');
        $to = self::open($destination, 'wb');
        $bytes = 0;
        while (($piece = fread($from, self::PIECE)) !== '' && $piece !== false) {
            $bytes += (int) fwrite($to, $piece);
        }
        return $bytes >> 20;
    }

    /** A millisecond or so of arithmetic, whose result is twice its argument. */
    public static function compute(int $number): int
    {
        $sum = 0;
        for ($i = 0; $i < 400_000; $i++) {
            $sum += $number;
        }
        return intdiv($sum, 200_000);
    }

    /** @param array<mixed> $results Of compute(), by argument. */
    public static function countCorrect(array $results): int
    {
        $correct = fn (mixed $result, int|string $number): bool => $result === 2 * (int) $number;
        return count(array_filter($results, $correct, ARRAY_FILTER_USE_BOTH));
    }

    /** @param resource $server */
    public static function port($server): int
    {
        return (int) explode(':', (string) stream_socket_get_name($server, false))[1];
    }

    /** @return array{resource, resource} */
    public static function socketPair(): array
    {
        $pair = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0)
            ?: throw new RuntimeException('Cannot create a socket pair');
        return [$pair[0], $pair[1]];
    }
}
