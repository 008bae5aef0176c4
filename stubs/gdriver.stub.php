<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib\GAsync\GDriver;

/** Names a way of waiting for descriptors. */
abstract class GDriver
{
    /** A new driver object, not attached to the loop. Null means the default. */
    public static function getDriver(?string $name = null): GDriver {}

    /** The name that GAsync::init() takes. */
    abstract public function getName(): string;

    /**
     * Whether the kernel can wait on the stream: a socket, a pipe or a terminal.
     *
     * @param resource $stream
     */
    public static function isPollable($stream): bool {}

    /** Releases the kernel objects of the loop's own driver, until the loop next needs them. */
    public function close(): void {}
}

/** Waits with select(), at any descriptor number. */
class GStream extends GDriver
{
    public function getName(): string {}
}

/** Waits with epoll. */
class GEPOLL extends GDriver
{
    /** @implementation-alias GaragLib\GAsync\GDriver\GStream::getName */
    public function getName(): string {}
}

/** Waits with libev. */
class GEV extends GDriver
{
    /** Throws RuntimeException in a build without libev. */
    public function __construct() {}

    /** @implementation-alias GaragLib\GAsync\GDriver\GStream::getName */
    public function getName(): string {}
}

/** Waits with libevent. */
class GEVENT extends GDriver
{
    /**
     * Throws RuntimeException in a build without libevent.
     *
     * @implementation-alias GaragLib\GAsync\GDriver\GEV::__construct
     */
    public function __construct() {}

    /** @implementation-alias GaragLib\GAsync\GDriver\GStream::getName */
    public function getName(): string {}
}
