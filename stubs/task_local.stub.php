<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib\GAsync;

/**
 * A value that follows a task, and the tasks it starts.
 *
 * @strict-properties
 * @not-serializable
 */
final class TaskLocal
{
    /** The value of the innermost with(), or null. */
    public function get(): mixed {}

    /** Calls $body() with the value set, and returns its result. */
    public function with(mixed $value, callable $body): mixed {}
}
