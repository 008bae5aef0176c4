--TEST--
GResourceStorage: exact signatures
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GResourceStorage;

require __DIR__ . '/../loop/reflection.inc';

describe(GResourceStorage::class);
?>
--EXPECT--
class GaragLib\GResourceStorage implements ArrayAccess, Countable, Iterator, Traversable
  attach($resource, mixed $assoc = null): void
  detach($resource): void
  contains($resource): bool
  offsetSet(mixed $offset, mixed $value): void
  offsetGet(mixed $offset): mixed
  offsetExists(mixed $offset): bool
  offsetUnset(mixed $offset): void
  count(): int
  toArray(bool $data = false): array
  rewind(): void
  valid(): bool
  key(): mixed
  current(): mixed
  next(): void
  getInfo(): mixed
  setInfo(mixed $info): void
  getIterator(): ArrayIterator
  removeAll(iterable $storage): int
  removeAllExcept(iterable $storage): int
  __serialize(): array
  __unserialize(array $data): void
  serialize(): never
  unserialize(string $data): never
