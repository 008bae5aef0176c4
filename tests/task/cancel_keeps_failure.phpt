--TEST--
A cancelled task is no failure, but an exception that its cancellation replaced is one
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$quiet = GAsync::spawn('forever', 'quiet');
$failing = GAsync::spawn(function () {
    try {
        throw new RuntimeException('original');
    } finally {
        forever();
    }
});
settle();
$quiet->cancel();
$failing->cancel();
unset($quiet);
GAsync::run();
attempt($failing->await(...));
?>
--EXPECT--
quiet left
RuntimeException: original
