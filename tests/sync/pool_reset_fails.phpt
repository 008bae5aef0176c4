--TEST--
Pool: a failed reset drops the object and keeps the borrower's result, unless it is an Error
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Pool;

require __DIR__ . '/../task/helpers.inc';

$opened = 0;
$verdict = null;
$pool = new Pool(function () use (&$opened) {
    return ++$opened;
}, 1, reset: function () use (&$verdict) {
    return $verdict instanceof Throwable ? throw $verdict : $verdict;
});
foreach ([null, false, new Exception(), new Error('bug'), null] as $verdict) {
    attempt(fn () => $pool->with(fn (int $id) => [$id]));
}
$verdict = new Error('bug');
attempt(fn () => $pool->with(fn () => throw new Exception('body')), 'chain');
?>
--EXPECT--
[1]
[1]
[2]
Error: bug
[4]
Error: bug <- Exception: body
