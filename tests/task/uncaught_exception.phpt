--TEST--
An uncaught exception ends the script; parked tasks unwind, with no warning about them
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

GAsync::spawn('forever', 'parked');
GAsync::async(fn () => throw new Exception('uncaught'));
GAsync::run();
?>
--EXPECTF--
Fatal error: Uncaught Exception: uncaught in %s
Stack trace:
%A
  thrown in %s on line %d
parked left
