--TEST--
Reaching memory_limit inside a task is an ordinary fatal error
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_without_zend_alloc();
?>
--INI--
memory_limit=16M
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

for ($i = 0; $i < 100; $i++) {
    GAsync::spawn('forever', 'parked');
}
register_shutdown_function(function () {
    ini_set('memory_limit', '-1');
    attempt(fn () => GAsync::race(['forever', fn () => 'the loop works']));
});
in_task(function () {
    $channel = new Channel(PHP_INT_MAX);
    while (true) {
        $channel->send(1);
    }
});
?>
--EXPECTF--
Fatal error: Allowed memory size of 16777216 bytes exhausted%A
"the loop works"
