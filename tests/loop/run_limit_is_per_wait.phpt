--TEST--
GAsync::run(): the arguments bound one wait, and not the run
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$turns = 0;
$idle = new Watcher(function () use (&$turns, &$idle) {
    if (++$turns === 4) {
        GAsync::removeIdle($idle);
    }
});
GAsync::addIdle($idle);
$start = hrtime(true);
GAsync::run(0, 10000);
var_dump($turns);
// An idle does not shorten the three waits between its calls.
var_dump(hrtime(true) - $start >= 29e6);
?>
--EXPECT--
int(4)
bool(true)
