--TEST--
A CoroutineTask's destructor may end the wait, or throw into it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\{Coroutine, CoroutineTask};

require __DIR__ . '/../task/helpers.inc';

final class EndsWhenFreed extends CoroutineTask
{
    private Coroutine $coroutine;

    public function __construct(private Closure $action)
    {
    }

    public function run($coroutine)
    {
        $this->coroutine = $coroutine;
        return self::retBreak();
    }

    public function __destruct()
    {
        ($this->action)($this->coroutine);
    }
}

foreach ([fn ($coroutine) => $coroutine->run('resumed'), fn () => throw new Exception('thrown')] as $action) {
    $coroutine = Coroutine::spawn((fn () => yield new EndsWhenFreed($action))());
    attempt($coroutine->await(...));
}
?>
--EXPECT--
"resumed"
Exception: thrown
