--TEST--
An object that escaped from a constructor that failed gives an error
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Pool, Semaphore};

require __DIR__ . '/helpers.inc';

set_error_handler(function () use (&$escaped) {
    $escaped = debug_backtrace()[1]['object'];
    throw new Exception('refused');
});
attempt(fn () => new Semaphore(1.5));
attempt(fn () => $escaped->with(fn () => 1));
attempt(fn () => new Pool('time', 1.5));
attempt(fn () => $escaped->with(fn () => 1));
$escaped->close();
?>
--EXPECT--
Exception: refused
Error: The GaragLib\GAsync\Semaphore has not been initialized by its constructor
Exception: refused
Error: The GaragLib\GAsync\Pool has not been initialized by its constructor
