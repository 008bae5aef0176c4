<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib\GAsync;

/** The base of watchers, idles and timers. */
class GStream
{
    protected mixed $result = null;

    /** Whether a result is stored. */
    public function hasResult(): bool {}

    /** Takes the stored result. */
    public function getResult(): mixed {}

    /**
     * Called while a watched stream is ready. Returning true unregisters that direction.
     *
     * @param resource|null $stream
     */
    public function dispatch($stream = null, ?int $type = null): bool {}

    /** Called once each turn, after GAsync::addIdle(). */
    public function idle(): void {}
}

/** Gathers the results of other watchers. */
class GStreamMulti extends GStream
{
    private array $members = [];

    private bool $returnAll = false;

    /** $stream must be an open stream. */
    public function __construct(mixed $stream, bool $returnAll = false) {}

    /** Appends a member. */
    public function addGStream(GStream $gstream): void {}

    /** Whether there are members, and each has a result. */
    public function hasResult(): bool {}

    /** Takes every member's result, and returns the first or, with $returnAll, the list. */
    public function getResult(): mixed {}
}

/** Holds a callable. No fiber is involved. */
class GFiber
{
    private ?\Closure $callback = null;

    public function __construct(?callable $callback = null) {}

    /** Replaces or removes the callable. */
    public function setCallback(?callable $callback): void {}

    /** Calls the callable and returns its result. */
    public function resume(mixed ...$args): mixed {}
}
