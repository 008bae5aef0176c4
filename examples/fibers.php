<?php

/**
 * Copies a file in one task while a timer ticks beside it, then checks the copy in another.
 *
 * Usage: scripts/run examples/fibers.php [FILE]     (without FILE: 1 MiB of random bytes)
 */

declare(strict_types=1);

use GaragLib\GAsync\{GAsync, GTimer};

/**
 * Yields the rest of the stream. Other tasks run at every read.
 *
 * @param resource $stream
 * @return Generator<string>
 */
function chunks($stream): Generator
{
    while (($chunk = GAsync::fread($stream, 65536)) !== '') {
        yield $chunk;
    }
}

/**
 * Returns the SHA-256 of what it read.
 *
 * @param resource $from
 * @param resource $to
 */
function copyStream($from, $to): string
{
    $hash = hash_init('sha256');
    foreach (chunks($from) as $chunk) {
        hash_update($hash, $chunk);
        GAsync::fwrite($to, $chunk);
    }
    return hash_final($hash);
}

/** @param resource $stream */
function hashStream($stream): string
{
    $hash = hash_init('sha256');
    foreach (chunks($stream) as $chunk) {
        hash_update($hash, $chunk);
    }
    return hash_final($hash);
}

/** @return resource A file that is removed when it is closed. */
function temporaryFile(string $content = '')
{
    $file = tmpfile() ?: throw new RuntimeException('Cannot create a temporary file');
    fwrite($file, $content);
    rewind($file);
    return $file;
}

if ($argc > 2) {
    fwrite(STDERR, "Usage: fibers.php [FILE]\n");
    exit(2);
}
$path = $argv[1] ?? null;

$ticks = 0;
$timer = new GTimer(1000, true, function () use (&$ticks): void {
    $ticks++;
});

try {
    $copy = temporaryFile();
    $expected = GAsync::spawn(function () use ($path, $copy): string {
        $source = $path === null ? temporaryFile(random_bytes(1 << 20)) : GAsync::fopen($path, 'rb');
        return copyStream($source, $copy);
    })->await();

    $bytes = ftell($copy);
    rewind($copy);
    if (GAsync::spawn(hashStream(...), $copy)->await() !== $expected) {
        throw new RuntimeException('The copy differs from the original');
    }
} catch (RuntimeException | ValueError $error) {
    fwrite(STDERR, "Copy failed: {$error->getMessage()}\n");
    exit(1);
} finally {
    $timer->stop();
}

echo "Copied $bytes bytes with the ", GAsync::getDriver()->getName(), " driver\n";
echo "SHA-256 matches: $expected\n";
echo "The 1 ms timer ticked $ticks times meanwhile\n";
