--TEST--
Destructors of a task's job, arguments and result may use the loop or throw
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

final class OnFree
{
    public function __construct(private Closure $action)
    {
    }

    public function __destruct()
    {
        ($this->action)();
    }
}

GAsync::spawn(fn () => null, new OnFree(fn () => GAsync::async(fn () => print("from an argument\n"))));
GAsync::spawn(fn () => new OnFree(fn () => attempt(GAsync::yield(...), 'get_class')));
GAsync::spawn(fn () => new OnFree(fn () => throw new Exception('from a result')));
attempt(GAsync::run(...));
attempt(GAsync::run(...));
attempt(GAsync::spawn(fn () => 1, new OnFree(fn () => throw new Exception('from an argument')))->await(...));
?>
--EXPECT--
LogicException
Exception: from a result
from an argument
null
Exception: from an argument
