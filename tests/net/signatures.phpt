--TEST--
GSocketManager: exact signatures
--EXTENSIONS--
gasync
--FILE--
<?php
require __DIR__ . '/../loop/reflection.inc';

describe('GaragLib\GSocketManager\GSocketManager');
describe('GaragLib\GAsync\GAsync', ['connect', 'accept']);
?>
--EXPECTF--
class GaragLib\GSocketManager\GSocketManager extends GaragLib\GAsync\GStream
  const default_buffer_size = 1024
  protected mixed $result = null
  __construct(?int $timeout = 1000)
  createServerSocket(string $ip, int &$port = 0, string $type = "tcp", int $buffersize = 1024, ?int $backlog = null)
  createClientSocket(string $ip, int $port, string $type = "tcp", int|float $timeout = 30, int $buffersize = 1024)
  createSocketPair(): array
  addSocket($socket, int $buffersize = 1024): void
  getSockets(): array
  send($socket, string $data, ?string $peer = null): void
  read($socket, bool $clear = true): ?string
  close($socket): void
  end(): void
  delSocket($socket): void
  dellAllSockets(): void
  fork(): void
  getQueuedBytes($socket): int
  waitForDrain($socket, int $bytes = 0): void
  setSocketLimits(?int $sendBytes = null, ?int $receiveBytes = null, ?float $closeTimeout = null): void
  setOnAcceptCallback(?callable $callback): void
  setOnConnectCallback(?callable $callback): void
  setOnReceiveCallback(?callable $callback): void
  setOnErrorCallback(?callable $callback): void
  setOnDisconnectCallback(?callable $callback): void
  setOnIdleCallback(?callable $callback): void
class GaragLib\GAsync\GAsync
%A  static connect(string $address)
  static accept($server)
