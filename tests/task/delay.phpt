--TEST--
delay(): never ends early, refuses NAN and negative durations, and accepts endless ones
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$start = GAsync::now();
GAsync::delay(0.01);
var_dump(GAsync::now() - $start >= 0.01);
attempt(fn () => GAsync::delay(0));
attempt(fn () => GAsync::delay(-1), 'get_class');
attempt(fn () => GAsync::delay(NAN), 'get_class');
attempt(fn () => GAsync::race([
    fn () => GAsync::delay(INF),
    fn () => GAsync::delay(PHP_INT_MAX),
    fn () => GAsync::delay(0.005) ?? 'short',
]));
?>
--EXPECT--
bool(true)
null
InvalidArgumentException
InvalidArgumentException
"short"
