<?php

/**
 * The loop with no tasks: a timer writes lines to one end of a socket pair, and a chain of reads prints them.
 *
 * Usage: scripts/run examples/callbacks.php
 */

declare(strict_types=1);

use GaragLib\GAsync\{GAsync, GTimer};

/** @param resource $stream */
function printUntilEnd($stream): void
{
    // Given a callback, an operation returns at once, and the loop delivers the result.
    GAsync::fread($stream, 8192, function (string $data) use ($stream): void {
        if ($data === '') {
            GAsync::fclose($stream);
            echo "The writer has closed its end\n";
            return;
        }
        echo $data;
        printUntilEnd($stream);
    });
}

[$reader, $writer] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0)
    ?: throw new RuntimeException('Cannot create a socket pair');

printUntilEnd($reader);

$ticks = 0;
new GTimer(20_000, true, function (GTimer $timer) use ($writer, &$ticks): void {
    if (++$ticks < 3) {
        GAsync::fwrite($writer, "Tick $ticks\n", static fn () => null);
        return;
    }
    $timer->stop();
    // Closing cancels pending writes, so it waits for the last one.
    GAsync::fwrite($writer, "Last tick\n", fn () => GAsync::fclose($writer));
});

GAsync::defer(function (): void {
    echo "The loop has started\n";
});
GAsync::run();
echo "The loop is out of work\n";
