<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib;

/**
 * An insertion-ordered map from resources to values.
 *
 * @implements \Iterator<int, resource>
 * @implements \ArrayAccess<resource|int, mixed>
 */
class GResourceStorage implements \Countable, \Iterator, \ArrayAccess
{
    /**
     * Adds an open resource, or updates its value in place.
     *
     * @param resource $resource
     */
    public function attach($resource, mixed $assoc = null): void {}

    /** @param resource $resource */
    public function detach($resource): void {}

    /** @param resource $resource */
    public function contains($resource): bool {}

    public function offsetSet(mixed $offset, mixed $value): void {}

    public function offsetGet(mixed $offset): mixed {}

    public function offsetExists(mixed $offset): bool {}

    public function offsetUnset(mixed $offset): void {}

    public function count(): int {}

    /**
     * Id => resource, or with true id => value.
     *
     * @phpstan-return array<int, mixed>
     */
    public function toArray(bool $data = false): array {}

    public function rewind(): void {}

    public function valid(): bool {}

    public function key(): mixed {}

    public function current(): mixed {}

    public function next(): void {}

    /** The value under the cursor. */
    public function getInfo(): mixed {}

    /** Replaces the value under the cursor. */
    public function setInfo(mixed $info): void {}

    /**
     * A snapshot of id => resource.
     *
     * @phpstan-return \ArrayIterator<int, resource>
     */
    public function getIterator(): \ArrayIterator {}

    /**
     * Removes the given resources, and returns how many were removed.
     *
     * @phpstan-param iterable<resource> $storage
     */
    public function removeAll(iterable $storage): int {}

    /**
     * Removes all but the given resources, and returns how many were removed.
     *
     * @phpstan-param iterable<resource> $storage
     */
    public function removeAllExcept(iterable $storage): int {}

    /**
     * Always throws LogicException, as do the next three.
     *
     * @phpstan-return array<mixed>
     */
    public function __serialize(): array {}

    /**
     * @phpstan-param array<mixed> $data
     * @implementation-alias GaragLib\GResourceStorage::__serialize
     */
    public function __unserialize(array $data): void {}

    /** @implementation-alias GaragLib\GResourceStorage::__serialize */
    public function serialize(): never {}

    /** @implementation-alias GaragLib\GResourceStorage::__serialize */
    public function unserialize(string $data): never {}
}
