<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib\GAsync;

/**
 * A job that runs in a Fiber of its own.
 *
 * @strict-properties
 * @not-serializable
 */
final class Task
{
    private function __construct() {}

    /** Waits for the job, and returns its result or throws its exception. */
    public function await(): mixed {}

    /** Makes the task's waits throw CancelledError. A task that has not started never runs. */
    public function cancel(): void {}

    /** Whether the task has ended, in any way. */
    public function isDone(): bool {}
}
