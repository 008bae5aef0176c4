--TEST--
Pool: an idle object that fails its check is replaced; an Error in the check reaches the borrower
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, Pool};

require __DIR__ . '/../task/helpers.inc';

$opened = 0;
$verdict = null;
$pool = new Pool(function () use (&$opened) {
    return ++$opened;
}, 1, check: function () use (&$verdict) {
    GAsync::yield();
    return $verdict instanceof Throwable ? throw $verdict : $verdict;
});
foreach ([false, true, 0, null, new Exception(), true, new Error('bug'), true] as $verdict) {
    attempt(fn () => $pool->with(fn (int $id) => $id));
}
?>
--EXPECT--
1
1
2
3
4
4
Error: bug
5
