<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib\GAsync;

/**
 * A first-in, first-out queue between tasks.
 *
 * @strict-properties
 * @not-serializable
 * @implements \IteratorAggregate<int, mixed>
 */
final class Channel implements \Countable, \IteratorAggregate
{
    /** With capacity 0, a sender waits for a receiver. */
    public function __construct(int $capacity = 0) {}

    /**
     * Waits while there is neither room nor a receiver.
     *
     * @throws ChannelClosedException
     */
    public function send(mixed $value): void {}

    /**
     * Sends if that takes no waiting.
     *
     * @throws ChannelClosedException
     */
    public function trySend(mixed $value): bool {}

    /**
     * Waits while there is no value.
     *
     * @throws ChannelClosedException once the channel is closed and empty
     */
    public function receive(): mixed {}

    /** Refuses further values. Those in the buffer can still be received. */
    public function close(): void {}

    /** The number of values in the buffer. */
    public function count(): int {}

    /**
     * Receives, and so waits, until the channel is closed and empty.
     *
     * @phpstan-return \Iterator<int, mixed>
     */
    public function getIterator(): \Iterator {}

    /**
     * Waits for a value from any of the channels, and returns [key, value].
     *
     * @phpstan-param array<Channel> $channels
     * @phpstan-return array<mixed>
     * @throws ChannelClosedException once all are closed and empty
     */
    public static function select(array $channels): array {}
}
