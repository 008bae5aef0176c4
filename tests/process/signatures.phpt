--TEST--
GForkManager, GWorker, GFactoryWorker and ProcessPool: exact signatures
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\ProcessPool;
use GaragLib\GForkManager\{GFactoryWorker, GForkManager, GWorker};

require __DIR__ . '/helpers.inc';
require __DIR__ . '/../loop/reflection.inc';

describe(GForkManager::class);
// They have no default value, and asking for one is deprecated.
@describe(GWorker::class);
describe(GFactoryWorker::class);
describe(ProcessPool::class);
?>
--EXPECT--
class GaragLib\GForkManager\GForkManager
  __construct(int $max_num_proc, ?int $timeout = null)
  add(string $classname, mixed ...$args): void
  setCallback(string $type, ?callable $callback): void
  run(): array|false
  wait(int $sec = 0, int $usec = 100000): void
  kill($pid): bool
  close(): void
  isRoot(): bool
  call(string $type, mixed ...$args): void
abstract class GaragLib\GForkManager\GWorker
  protected GaragLib\GSocketManager\GSocketManager $smngr = null
  protected mixed $root_sock = null
  abstract run()
  wait(int $sec = 0, int $usec = 100000): void
  setSocketManager(GaragLib\GSocketManager\GSocketManager $smgr, $sock): void
  onAccept($sock)
  onConnect($sock)
  onDisconnect($sock)
  onReceive($sock, $data)
  onIdle()
class GaragLib\GForkManager\GFactoryWorker
  __construct(string $className, mixed ...$args)
  getInstance(): GaragLib\GForkManager\GWorker
final class GaragLib\GAsync\ProcessPool
  __construct(callable $job, int $size)
  __invoke(mixed ...$args): mixed
  close(): void
