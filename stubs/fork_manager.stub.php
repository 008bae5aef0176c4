<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib\GForkManager;

/**
 * Runs each job in a child process of its own, a limited number at a time.
 *
 * @not-serializable
 */
class GForkManager
{
    /** $timeout is the period of the idle event, in milliseconds. */
    public function __construct(int $max_num_proc, ?int $timeout = null) {}

    /** Queues a job: a subclass of GWorker, and the arguments of its constructor. */
    public function add(string $classname, mixed ...$args): void {}

    /** Sets the handler of 'connect', 'receive', 'disconnect', 'error', 'exit', 'idle', or an event of your own. */
    public function setCallback(string $type, ?callable $callback): void {}

    /**
     * Forks queued jobs up to the limit, and returns pid => socket. False in a child.
     *
     * @phpstan-return array<int, resource>|false
     */
    public function run(): array|false {}

    /** Calls run(), and then GAsync::run(). */
    public function wait(int $sec = 0, int $usec = 100000): void {}

    /**
     * Sends SIGTERM to a child, given its pid or its socket.
     *
     * @param mixed $pid
     */
    public function kill($pid): bool {}

    /** Drops the queue, and ends and reaps every child. It blocks for up to 100 ms. */
    public function close(): void {}

    /** False in a child. */
    public function isRoot(): bool {}

    /** Raises an event by hand. The handler gets ($pid, ...$args). */
    public function call(string $type, mixed ...$args): void {}
}
