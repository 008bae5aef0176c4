--TEST--
An uncaught exception with tasks parked ends the script without a second message
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

GAsync::spawn('forever');
GAsync::async(fn () => throw new Exception('uncaught'));
GAsync::run();
?>
--EXPECTF--
Fatal error: Uncaught Exception: uncaught in %s
Stack trace:
%A
  thrown in %s on line %d
