--TEST--
timeout(): a body that ends without another wait keeps its result or its exception
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{CancelledError, GAsync};

require __DIR__ . '/../task/helpers.inc';

attempt(fn () => GAsync::timeout(0, fn () => usleep(1000) ?? 'no wait'));
attempt(fn () => GAsync::timeout(0, function () {
    try {
        forever();
    } catch (CancelledError) {
        return 'partial result';
    }
}));
attempt(fn () => GAsync::timeout(0, function () {
    try {
        forever();
    } finally {
        throw new LogicException('clean-up');
    }
}));
?>
--EXPECT--
"no wait"
"partial result"
LogicException: clean-up
