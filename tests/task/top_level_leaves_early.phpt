--TEST--
A top-level call that must leave early cancels and joins its body first
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

GAsync::spawn(function () {
    settle();
    throw new RuntimeException('unrelated');
});
attempt(fn () => GAsync::timeout(1000, function () {
    try {
        forever();
    } finally {
        GAsync::shield(fn () => GAsync::delay(0.001));
        echo "body joined\n";
    }
}));
GAsync::init();
?>
--EXPECT--
body joined
RuntimeException: unrelated
