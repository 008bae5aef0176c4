<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib\GAsync;

/**
 * Lends up to $size objects, each to one task at a time.
 *
 * @strict-properties
 * @not-serializable
 */
final class Pool
{
    /** $open() makes an object. $check($object) runs before one is lent again, and $reset($object) when it comes back. */
    public function __construct(
        callable $open,
        int $size,
        ?callable $check = null,
        ?callable $reset = null,
        float $acquireTimeout = 30.0
    ) {}

    /**
     * Waits for an object, and lends it to $body($object).
     *
     * @throws TimeoutException if none comes free within $acquireTimeout
     */
    public function with(callable $body): mixed {}

    /** Releases the idle objects now, and the lent ones as they come back. Waiting borrowers fail. */
    public function close(): void {}
}
