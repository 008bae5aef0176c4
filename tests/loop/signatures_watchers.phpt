--TEST--
GStream, GStreamMulti, GFiber and GTimer: exact signatures
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GFiber, GStream, GStreamMulti, GTimer};

require __DIR__ . '/reflection.inc';

describe(GStream::class);
describe(GStreamMulti::class);
describe(GFiber::class);
describe(GTimer::class);
?>
--EXPECT--
class GaragLib\GAsync\GStream
  protected mixed $result = null
  hasResult(): bool
  getResult(): mixed
  dispatch($stream = null, ?int $type = null): bool
  idle(): void
class GaragLib\GAsync\GStreamMulti extends GaragLib\GAsync\GStream
  protected mixed $result = null
  __construct(mixed $stream, bool $returnAll = false)
  addGStream(GStream $gstream): void
  hasResult(): bool
  getResult(): mixed
class GaragLib\GAsync\GFiber
  __construct(?callable $callback = null)
  setCallback(?callable $callback): void
  resume(mixed ...$args): mixed
class GaragLib\GAsync\GTimer extends GaragLib\GAsync\GStream
  protected mixed $result = null
  __construct(int|float $duration, bool $repeat, ?callable $callback = null)
  getDuration(): float
  remaining(): float
  setCallback(?callable $callback): void
  start(): void
  stop(): void
  clear(): void
  dispatch($stream = null, ?int $type = null): bool
  idle(): void
  eventTimer(): void
