--TEST--
all(): the first failure cancels the rest, waits for their clean-up, and leads to later failures
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/../task/helpers.inc';

$passedIn = GAsync::spawn('forever', 'passed in');
attempt(fn () => GAsync::all([
    $passedIn,
    function () {
        try {
            forever();
        } finally {
            GAsync::shield(fn () => GAsync::delay(0.001));
            throw new LogicException('in clean-up');
        }
    },
    fn () => throw new RuntimeException('first'),
    fn () => print("ran\n"),
]), 'chain');
GAsync::run();
?>
--EXPECT--
passed in left
RuntimeException: first <- LogicException: in clean-up <- CancelledError: The task was cancelled
