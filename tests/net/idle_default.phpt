--TEST--
GSocketManager: a period that is null, zero or negative means a second
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_if_slow();
?>
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GSocketManager\GSocketManager;

require __DIR__ . '/sockets.inc';

$start = hrtime(true);
foreach ([null, 0, -5] as $period) {
    $manager = new GSocketManager($period);
    serve($manager);
    $manager->setOnIdleCallback(function ($manager) use ($start) {
        check('after a second', hrtime(true) - $start >= 1e9);
        $manager->end();
    });
}
GAsync::run(3600);
?>
--EXPECT--
after a second
after a second
after a second
