<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib\GAsync;

/** Thrown by every wait in a cancelled scope. It is no Exception, so ordinary handlers let it pass. */
final class CancelledError extends \Error {}

/** Every task waits, and nothing can wake any of them. */
final class DeadlockError extends \Error {}

/** A deadline passed. */
final class TimeoutException extends \RuntimeException {}

/** The channel is closed. */
final class ChannelClosedException extends \RuntimeException {}

/** Ends the getPrevious() chain of a group that had too many failures to chain. */
final class MoreFailuresException extends \RuntimeException
{
    /** The failures that are not in the chain. */
    public readonly array $failures;
}
