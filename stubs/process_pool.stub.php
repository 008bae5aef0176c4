<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib\GAsync;

/**
 * Runs one function in long-lived child processes. Arguments and results are serialized.
 *
 * @strict-properties
 * @not-serializable
 */
final class ProcessPool
{
    /** Forks $size workers. */
    public function __construct(callable $job, int $size) {}

    /**
     * Waits for a free worker, and for $job(...$args) to return in it. Cancelling kills that worker.
     *
     * @throws \RuntimeException if the worker dies
     */
    public function __invoke(mixed ...$args): mixed {}

    /** Ends the idle workers now, and the busy ones when their calls return. Waiting callers fail. */
    public function close(): void {}
}
