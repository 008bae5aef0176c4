--TEST--
Pool: acquireTimeout bounds the wait for a place, and neither open nor the body
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, Pool};

require __DIR__ . '/../task/helpers.inc';

$pool = new Pool(fn () => GAsync::delay(0.005) ?? 'object', 1, acquireTimeout: 0.001);
attempt(fn () => $pool->with(function (string $object) use ($pool) {
    attempt(fn () => $pool->with('strtoupper'));
    GAsync::delay(0.005);
    return $object;
}));
attempt(fn () => $pool->with('strtoupper'));
?>
--EXPECT--
TimeoutException: Every object of the pool was still in use after 0.001 s
"object"
"OBJECT"
