<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib\GAsync;

/**
 * Limits how many tasks do something at once.
 *
 * @strict-properties
 * @not-serializable
 */
final class Semaphore
{
    public function __construct(int $permits) {}

    /** Waits for a permit, and holds it while $body() runs. */
    public function with(callable $body): mixed {}
}
