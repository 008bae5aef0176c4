<?php

use GaragLib\GAsync\Coroutine\{Coroutine, CoroutineTask};

/** Its run() is the closure. */
final class CallbackTask extends CoroutineTask
{
    public function __construct(private Closure $run)
    {
    }

    public function run($coroutine)
    {
        return ($this->run)($coroutine);
    }
}

/** Parks the coroutine, and keeps the handle that resumes it. */
final class Gate extends CoroutineTask
{
    public ?Coroutine $handle = null;

    public function run($coroutine)
    {
        $this->handle = $coroutine;
        return self::retBreak();
    }
}
