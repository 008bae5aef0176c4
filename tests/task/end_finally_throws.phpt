--TEST--
An exception from a finally block at the end of the script is reported as uncaught
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

GAsync::async(function () {
    try {
        forever();
    } finally {
        throw new Exception('in finally');
    }
});
GAsync::async('forever');
settle();
?>
--EXPECTF--
Fatal error: Uncaught Exception: in finally in %s
Stack trace:
%A
  thrown in %s on line %d
