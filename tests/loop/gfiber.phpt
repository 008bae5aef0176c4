--TEST--
GFiber: holds a callable, and calls it without a Fiber
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GFiber;

require __DIR__ . '/helpers.inc';

$holder = new GFiber();
attempt('none', $holder->resume(...));
$holder->setCallback(fn ($a, $b = 2, $c = 3) => [$a, $b, $c, Fiber::getCurrent()]);
attempt('arguments', fn () => $holder->resume(1, c: 4));

$copy = clone $holder;
$holder->setCallback(function () use ($holder) {
    $holder->setCallback(null);
    return str_repeat('x', 2);
});
attempt('removes itself', $holder->resume(...));
attempt('removed', $holder->resume(...));
attempt('clone', fn () => $copy->resume(0));

$copy->__construct(callback: fn () => throw new DomainException());
attempt('constructed again', $copy->resume(...));
attempt('uninitialised', (new ReflectionClass(GFiber::class))->newInstanceWithoutConstructor()->resume(...));
attempt('forged', fn () => unserialize(str_replace('N;', 's:6:"strlen";', serialize($holder))));
?>
--EXPECT--
none: LogicException
arguments: [1,2,4,null]
removes itself: "xx"
removed: LogicException
clone: [0,2,3,null]
constructed again: DomainException
uninitialised: LogicException
forged: TypeError
