<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib\GForkManager;

/** A job of a GForkManager. It is constructed and run in the child. */
abstract class GWorker
{
    protected \GaragLib\GSocketManager\GSocketManager $smngr;

    protected mixed $root_sock;

    /**
     * The job. It is not a task.
     *
     * @return mixed
     */
    abstract public function run();

    /**
     * Runs the loop, until the channel and all other work have ended.
     *
     * @implementation-alias GaragLib\GAsync\GAsync::run
     * @no-verify
     */
    public function wait(int $sec = 0, int $usec = 100000): void {}

    /** @param resource $sock */
    public function setSocketManager(\GaragLib\GSocketManager\GSocketManager $smgr, $sock): void {}

    /**
     * @param resource $sock
     * @return mixed
     */
    public function onAccept($sock) {}

    /**
     * @param resource $sock
     * @return mixed
     * @implementation-alias GaragLib\GForkManager\GWorker::onAccept
     */
    public function onConnect($sock) {}

    /**
     * @param resource $sock
     * @return mixed
     * @implementation-alias GaragLib\GForkManager\GWorker::onAccept
     */
    public function onDisconnect($sock) {}

    /**
     * @param resource $sock
     * @param string $data
     * @return mixed
     */
    public function onReceive($sock, $data) {}

    /**
     * @return mixed
     * @implementation-alias GaragLib\GAsync\GStream::idle
     * @no-verify
     */
    public function onIdle() {}
}

/** Builds workers from a class name and arguments. */
class GFactoryWorker
{
    private string $className;

    private array $args;

    public function __construct(string $className, mixed ...$args) {}

    /** A new worker. */
    public function getInstance(): GWorker {}
}
