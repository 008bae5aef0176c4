--TEST--
A wait inside a constant expression does not move other tasks' errors there
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

final class Slow
{
    public function __construct()
    {
        settle();
    }
}

final class Holder
{
    public static function get(Slow $slow = new Slow()): void
    {
    }
}

$here = fn () => (new Exception())->getLine() === __LINE__;
attempt(fn () => GAsync::all([Holder::get(...), $here, Holder::get(...)]));
attempt($here);
?>
--EXPECT--
[null,true,null]
true
