<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80200
 */

namespace GaragLib\GAsync\Coroutine;

/** An operation that a coroutine can yield. */
abstract class CoroutineTask
{
    /**
     * Starts the operation. After retBreak(), the coroutine is parked until $coroutine->run() or throw().
     *
     * @param Coroutine $coroutine
     * @return mixed
     */
    abstract public function run($coroutine);

    /** Parks the coroutine. */
    public static function retBreak(): CoroutineTaskReturnValue {}

    /** Lets the coroutine go on at once, with the value. */
    public static function retContinue(mixed $value = null): CoroutineTaskReturnValue {}
}

/**
 * What CoroutineTask::run() returns.
 *
 * @strict-properties
 */
final class CoroutineTaskReturnValue
{
    /** @var int */
    public const RET_BREAK = 1;

    /** @var int */
    public const RET_CONTINUE = 2;

    public int $state = 2;

    public mixed $value = null;
}

/**
 * What Coroutine::all() and Coroutine::sleep() return.
 *
 * @strict-properties
 * @not-serializable
 */
final class BuiltinCoroutineTask extends CoroutineTask
{
    /** @implementation-alias GaragLib\GAsync\Task::__construct */
    private function __construct() {}

    /** @param Coroutine $coroutine */
    public function run($coroutine): CoroutineTaskReturnValue {}
}
