--TEST--
ProcessPool: a shutdown function can use it after a fatal error cut a call short
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\{GAsync, ProcessPool};

require __DIR__ . '/helpers.inc';

$pool = new ProcessPool(fn (string $word) => $word === 'stuck' ? hang() : $word, 1);
register_shutdown_function(function () use ($pool) {
    echo $pool('fresh'), "\n";
    $pool->close();
    show('children', has_children(...));
});
GAsync::spawn($pool, 'stuck');
GAsync::spawn($pool, 'waiting');
GAsync::msleep(2, fatal_error(...));
GAsync::run(3600);
?>
--EXPECT--
fresh
children: false
