--TEST--
shield(): a deadline that passes meanwhile takes effect at the first wait after it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

attempt(fn () => GAsync::timeout(0.001, function () {
    attempt(fn () => GAsync::shield(fn () => GAsync::delay(0.005) ?? 'undisturbed'));
    GAsync::yield();
    echo "not reached\n";
}));
?>
--EXPECT--
"undisturbed"
TimeoutException: Timed out after 0.001 s
