--TEST--
max_execution_time ends tasks that only yield to each other
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_slow();
?>
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

set_time_limit(1);
GAsync::spawn('forever', 'parked');
GAsync::each([PHP_INT_MAX, PHP_INT_MAX], 'settle');
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %a
