<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib\GSocketManager;

/**
 * Owns TCP and UDP sockets, and calls a handler for each of their events. Every call is a task of its own.
 *
 * @not-serializable
 */
class GSocketManager extends \GaragLib\GAsync\GStream
{
    /** @var int */
    public const default_buffer_size = 1024;

    /** $timeout is the period of the idle event, in milliseconds. */
    public function __construct(?int $timeout = 1000) {}

    /**
     * Binds, and listens if the type is 'tcp'. $port gets the real port.
     *
     * @return resource
     */
    public function createServerSocket(
        string $ip,
        int &$port = 0,
        string $type = 'tcp',
        int $buffersize = GSocketManager::default_buffer_size,
        ?int $backlog = null
    ) {}

    /**
     * Returns at once, and resolves and connects in the background. $timeout is in seconds.
     *
     * @return resource
     */
    public function createClientSocket(
        string $ip,
        int $port,
        string $type = 'tcp',
        int|float $timeout = 30,
        int $buffersize = GSocketManager::default_buffer_size
    ) {}

    /**
     * Two connected non-blocking Unix sockets, which are not adopted.
     *
     * @phpstan-return array{resource, resource}
     */
    public function createSocketPair(): array {}

    /**
     * Adopts a connected stream or a UDP socket.
     *
     * @param resource $socket
     */
    public function addSocket($socket, int $buffersize = GSocketManager::default_buffer_size): void {}

    /**
     * Resource id => socket, in order of adoption.
     *
     * @phpstan-return array<int, resource>
     */
    public function getSockets(): array {}

    /**
     * Queues the data, or one datagram. $peer is "host:port".
     *
     * @param resource $socket
     * @throws \OverflowException if the socket's queue has reached the send limit
     */
    public function send($socket, string $data, ?string $peer = null): void {}

    /**
     * Everything received and not yet taken, or null.
     *
     * @param resource $socket
     */
    public function read($socket, bool $clear = true): ?string {}

    /**
     * Closes once the queue has been sent and the disconnect handler has run.
     *
     * @param resource $socket
     */
    public function close($socket): void {}

    /** Calls close() on every socket. The manager adopts no more. */
    public function end(): void {}

    /**
     * Closes now, discarding both buffers, with no event.
     *
     * @param resource $socket
     */
    public function delSocket($socket): void {}

    /** Calls delSocket() on every socket. */
    public function dellAllSockets(): void {}

    /** For a child, after GAsync::fork(): closes its copies of the sockets, and undoes end(). */
    public function fork(): void {}

    /**
     * The bytes that send() has accepted and the kernel has not.
     *
     * @param resource $socket
     */
    public function getQueuedBytes($socket): int {}

    /**
     * Waits until no more than $bytes are queued.
     *
     * @param resource $socket
     * @throws \RuntimeException if the socket fails or is removed first
     */
    public function waitForDrain($socket, int $bytes = 0): void {}

    /** Sets the limits of each socket's buffers, and the seconds that a close waits for a peer that does not read. */
    public function setSocketLimits(
        ?int $sendBytes = null,
        ?int $receiveBytes = null,
        ?float $closeTimeout = null
    ): void {}

    /** $callback($socket) */
    public function setOnAcceptCallback(?callable $callback): void {}

    /** $callback($socket) */
    public function setOnConnectCallback(?callable $callback): void {}

    /** $callback($socket), or for UDP $callback($socket, $data, $peer) */
    public function setOnReceiveCallback(?callable $callback): void {}

    /** $callback($socket, Throwable $error). Without one, errors are thrown from the loop. */
    public function setOnErrorCallback(?callable $callback): void {}

    /** $callback($socket) */
    public function setOnDisconnectCallback(?callable $callback): void {}

    /** $callback($manager) */
    public function setOnIdleCallback(?callable $callback): void {}
}
