<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib\GAsync\Coroutine;

/**
 * Drives a generator. It needs no Fiber and no C stack.
 *
 * @strict-properties
 * @not-serializable
 */
final class Coroutine
{
    /** @implementation-alias GaragLib\GAsync\Task::__construct */
    private function __construct() {}

    /** Runs the generator at once, up to its first wait. */
    public static function spawn(\Generator $gen): Coroutine {}

    /** Ends the wait on a CoroutineTask with a value. At any other time it does nothing. */
    public function run(mixed $value = null): void {}

    /** Ends the current wait with an exception. At any other time it does nothing. */
    public function throw(\Throwable $exception): void {}

    /** Waits for the generator, and returns its result or throws its exception. */
    public function await(): mixed {}

    /** Makes the coroutine's waits throw CancelledError. */
    public function cancel(): void {}

    /** Whether the coroutine has ended, in any way. */
    public function isDone(): bool {}

    /**
     * To be yielded: runs the jobs at once, and gives their results under the same keys.
     *
     * @phpstan-param iterable<mixed> $jobs generators, CoroutineTasks, Coroutines, Tasks or callables
     */
    public static function all(iterable $jobs): CoroutineTask {}

    /** To be yielded: waits for at least $seconds. */
    public static function sleep(float $seconds): CoroutineTask {}
}
