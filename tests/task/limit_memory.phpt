--TEST--
Spawning close to memory_limit throws an Error that names it, and the tasks go on
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_without_zend_alloc();
skip_with_xdebug();
?>
--INI--
memory_limit=10M
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

$channel = new Channel();
$count = 0;
$job = function () use ($channel, &$count) {
    iterator_to_array($channel);
    $count--;
};
attempt(function () use ($job, &$count) {
    for (;; $count++) {
        GAsync::spawn($job);
    }
});
var_dump($count > 1000);
settle();
$channel->close();
GAsync::run();
var_dump($count);
?>
--EXPECTF--
Error: Cannot start another task beside %d: memory_limit (10485760 bytes) is too close
bool(true)
int(0)
