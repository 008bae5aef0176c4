--TEST--
Pool: close() frees idle objects now and lent ones on return, and refuses borrowers
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync, Pool};

require __DIR__ . '/../task/helpers.inc';

$names = ['second', 'first'];
$pool = new Pool(function () use (&$names) {
    return new Noisy(array_pop($names));
}, 2);
$gate = new Channel();
$holder = GAsync::spawn($pool->with(...), fn () => $gate->receive());
settle();
$pool->with(fn () => null);
$pool->close();
attempt(fn () => $pool->with('time'));
$gate->send('result');
attempt($holder->await(...));

$pool = new Pool(fn () => 1, 1);
$pool->with(function () use ($pool) {
    $waiter = GAsync::spawn($pool->with(...), 'abs');
    settle();
    $pool->close();
    attempt($waiter->await(...));
});
?>
--EXPECT--
second freed
RuntimeException: The pool is closed
first freed
"result"
RuntimeException: The pool is closed
