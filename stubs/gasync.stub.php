<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib\GAsync;

/**
 * The event loop: one per process, reached through static methods.
 *
 * A method marked "Waits" suspends the calling task, or runs the loop when called from top-level code.
 * One marked "Waits in a task" needs a task, unless it is given a callback.
 */
class GAsync
{
    /** @var int */
    public const STREAM_READ = 1;

    /** @var int */
    public const STREAM_WRITE = 2;

    /** Starts afresh with the named driver. Timers, idles and watchers are dropped. */
    public static function init(?string $driver = null): void {}

    /** Runs turns until stopped or out of work. The arguments bound one wait, not the whole run. */
    public static function run(int $sec = 0, int $usec = 100000): void {}

    /** Runs one turn, with or without work. */
    public static function runOnce(int $sec = 0, int $usec = 100000): void {}

    /** Makes run() return, and ends the current wait. Nothing is cancelled. */
    public static function stop(): void {}

    /**
     * The same as stop(). The process goes on.
     *
     * @implementation-alias GaragLib\GAsync\GAsync::stop
     */
    public static function exit(): void {}

    /** Makes the current or next wait return at once. */
    public static function NOP(): void {}

    /** 'NOP' calls NOP() and 'STOP' calls stop(). */
    public static function sendCMD(string $cmd): void {}

    /** Waits for streams and serves the ready ones: no timers, idles or queued callbacks. */
    public static function dispatch(int $timeoutSec, int $timeoutMicro): void {}

    /** For a child, straight after pcntl_fork(): drops all inherited work. */
    public static function fork(): void {}

    /** The driver in use. */
    public static function getDriver(): GDriver\GDriver {}

    /** Seconds on the monotonic clock. */
    public static function now(): float {}

    /** Queues a task, or with false a plain callback. */
    public static function async(callable $callback, bool $bfiber = true): void {}

    /** Queues a plain callback, which cannot wait. */
    public static function defer(callable $callback): void {}

    /** Waits in a task, for microseconds. The result is the elapsed time in seconds. */
    public static function usleep(int $uxec, ?callable $callback = null): mixed {}

    /** Waits in a task, for milliseconds. The result is the elapsed time in seconds. */
    public static function msleep(int $msec, ?callable $callback = null): mixed {}

    /** Waits in a task, for seconds. The result is the elapsed time in seconds. */
    public static function sleep(int $sec, ?callable $callback = null): mixed {}

    /**
     * Waits in a task. The result is a non-blocking stream; the opening itself may block.
     *
     * @param resource|null $context
     */
    public static function fopen(
        string $filename,
        string $mode,
        bool $use_include_path = false,
        $context = null,
        ?callable $callback = null
    ): mixed {}

    /**
     * Waits in a task. The result is 1 to min($length, 65536) bytes, or '' at the end of the file.
     *
     * @param resource $stream
     */
    public static function fread($stream, int $length, ?callable $callback = null): mixed {}

    /**
     * Waits in a task, until every byte is written. The result is strlen($data).
     *
     * @param resource $stream
     */
    public static function fwrite($stream, string $data, ?callable $callback = null): mixed {}

    /**
     * Closes at once. Pending reads and writes fail with RuntimeException.
     *
     * @param resource $stream
     */
    public static function fclose($stream): void {}

    /**
     * Calls $assoc->dispatch() while the stream is ready. A null type means both directions.
     *
     * @param resource $stream
     */
    public static function addStream($stream, ?int $type, GStream $assoc): void {}

    /**
     * Removes watchers, and fails pending reads or writes. The stream stays open.
     *
     * @param resource $stream
     */
    public static function removeStream($stream, ?int $type = null): void {}

    /** Calls $callback($objStream), or $objStream->idle(), once each turn. */
    public static function addIdle(GStream $objStream, ?callable $callback = null): void {}

    /** Undoes addIdle(). */
    public static function removeIdle(GStream $objStream): void {}

    /** Queues $job(...$args) as a task that nothing owns. */
    public static function spawn(callable $job, mixed ...$args): Task {}

    /** Waits, until the work that is already queued has run. */
    public static function yield(): void {}

    /** Waits, for at least $seconds. */
    public static function delay(float $seconds): void {}

    /** Waits for one of the signals and returns it. The earlier handling is then put back. */
    public static function signal(int ...$signals): int {}

    /**
     * Waits for every job, and returns the results under the same keys.
     *
     * @phpstan-param iterable<callable|Task|Coroutine\Coroutine> $jobs
     * @phpstan-return array<mixed>
     */
    public static function all(iterable $jobs): array {}

    /**
     * Waits for the first job to succeed, and cancels the rest.
     *
     * @phpstan-param iterable<callable|Task|Coroutine\Coroutine> $jobs
     */
    public static function any(iterable $jobs): mixed {}

    /**
     * Waits for the first job to end, even by failing, and cancels the rest.
     *
     * @phpstan-param iterable<callable|Task|Coroutine\Coroutine> $jobs
     */
    public static function race(iterable $jobs): mixed {}

    /**
     * Waits for $job($item) on every item, $concurrency at a time. Results keep the input's order and keys.
     *
     * @phpstan-param iterable<mixed> $items
     * @phpstan-return array<mixed>
     */
    public static function map(iterable $items, callable $job, int $concurrency = 100): array {}

    /**
     * Waits as map() does, and keeps no results.
     *
     * @phpstan-param iterable<mixed> $items
     */
    public static function each(iterable $items, callable $job, int $concurrency = 100): void {}

    /** Waits for $body(TaskGroup $group) and for every task of the group. */
    public static function group(callable $body): mixed {}

    /**
     * Waits for $body(), and cancels it at the deadline.
     *
     * @throws TimeoutException
     */
    public static function timeout(float $seconds, callable $body): mixed {}

    /** Waits for $body(), which cancellation from outside does not reach. */
    public static function shield(callable $body): mixed {}

    /**
     * Waits for a connection to 'host:port', 'tcp://…', 'tls://…', 'udp://…' or 'unix://path'.
     *
     * @return resource a non-blocking stream
     * @throws \RuntimeException
     */
    public static function connect(string $address) {}

    /**
     * Waits for a connection on a socket from stream_socket_server().
     *
     * @param resource $server
     * @return resource a non-blocking stream
     * @throws \RuntimeException
     */
    public static function accept($server) {}

    /** The error handler in force during stream calls. */
    private static function captureWarning(int $type, string $message, ?string $file, int $line): bool {}
}
