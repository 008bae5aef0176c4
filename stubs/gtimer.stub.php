<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib\GAsync;

/**
 * Calls $callback(GTimer $timer, float $elapsed), once or repeatedly. The loop holds it while it is active.
 *
 * @not-serializable
 */
class GTimer extends GStream
{
    /** Starts at once. The duration is in microseconds. */
    public function __construct(int|float $duration, bool $repeat, ?callable $callback = null) {}

    /** The duration in seconds. */
    public function getDuration(): float {}

    /** Seconds to the last deadline set, at least 0.0. */
    public function remaining(): float {}

    /** Replaces or removes the callback. */
    public function setCallback(?callable $callback): void {}

    /** Begins a full interval from now, and drops a stored result. */
    public function start(): void {}

    /** Deactivates the timer. */
    public function stop(): void {}

    /** Deactivates the timer, and releases its callback and result. */
    public function clear(): void {}

    /**
     * Fires the timer if it is active and due.
     *
     * @param resource|null $stream
     */
    public function dispatch($stream = null, ?int $type = null): bool {}

    /** Calls dispatch(). */
    public function idle(): void {}

    /**
     * Calls dispatch().
     *
     * @implementation-alias GaragLib\GAsync\GTimer::idle
     */
    public function eventTimer(): void {}
}
