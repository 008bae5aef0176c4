<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib\GAsync;

/**
 * Owns the tasks of one GAsync::group() call.
 *
 * @strict-properties
 * @not-serializable
 */
final class TaskGroup
{
    /** @implementation-alias GaragLib\GAsync\Task::__construct */
    private function __construct() {}

    /** Queues $job(...$args) as a task of the group. */
    public function spawn(callable $job, mixed ...$args): Task {}

    /** Cancels the group's body and tasks. */
    public function cancel(): void {}
}
