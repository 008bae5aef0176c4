--TEST--
Pool: reset runs shielded before the next borrower, however the last one left
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, Pool};

require __DIR__ . '/../task/helpers.inc';

$pool = new Pool(fn () => new ArrayObject(), 1, reset: function (ArrayObject $session) {
    GAsync::delay(0.001);
    echo 'reset ', implode($session->exchangeArray([])), "\n";
});
$leaving = fn (string $how, callable $then) => fn () => $pool->with(function (ArrayObject $session) use ($how, $then) {
    echo count($session), ' ';
    $session[] = $how;
    return $then();
});
attempt($leaving('returned', fn () => 'result'));
attempt($leaving('threw', fn () => throw new Exception('failure')), 'chain');
attempt(fn () => GAsync::race([$leaving('cancelled', 'forever'), fn () => settle() ?? 'other']));
attempt($leaving('returned', fn () => 'result'));
?>
--EXPECT--
0 reset returned
"result"
0 reset threw
Exception: failure
0 reset cancelled
"other"
0 reset returned
"result"
