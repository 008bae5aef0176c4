--TEST--
GAsync: the exact signatures of its loop, task, operation and watcher methods
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/reflection.inc';

describe(GAsync::class, [
    'init', 'run', 'runOnce', 'stop', 'exit', 'NOP', 'sendCMD', 'dispatch', 'fork', 'getDriver', 'async', 'defer',
    'usleep', 'msleep', 'sleep', 'fopen', 'fread', 'fwrite', 'fclose', 'addStream', 'removeStream', 'addIdle',
    'removeIdle', 'signal',
]);
?>
--EXPECT--
class GaragLib\GAsync\GAsync
  const STREAM_READ = 1
  const STREAM_WRITE = 2
  static init(?string $driver = null): void
  static run(int $sec = 0, int $usec = 100000): void
  static runOnce(int $sec = 0, int $usec = 100000): void
  static stop(): void
  static exit(): void
  static NOP(): void
  static sendCMD(string $cmd): void
  static dispatch(int $timeoutSec, int $timeoutMicro): void
  static fork(): void
  static getDriver(): GDriver\GDriver
  static async(callable $callback, bool $bfiber = true): void
  static defer(callable $callback): void
  static usleep(int $uxec, ?callable $callback = null): mixed
  static msleep(int $msec, ?callable $callback = null): mixed
  static sleep(int $sec, ?callable $callback = null): mixed
  static fopen(string $filename, string $mode, bool $use_include_path = false, $context = null, ?callable $callback = null): mixed
  static fread($stream, int $length, ?callable $callback = null): mixed
  static fwrite($stream, string $data, ?callable $callback = null): mixed
  static fclose($stream): void
  static addStream($stream, ?int $type, GStream $assoc): void
  static removeStream($stream, ?int $type = null): void
  static addIdle(GStream $objStream, ?callable $callback = null): void
  static removeIdle(GStream $objStream): void
  static signal(int ...$signals): int
