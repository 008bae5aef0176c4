--TEST--
GAsync::stop(), exit() and sendCMD('STOP'): the caller goes on, and a later run() does the rest
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

foreach ([GAsync::stop(...), GAsync::exit(...), fn () => GAsync::sendCMD('STOP')] as $stop) {
    // Outside the loop it has no lasting effect.
    $stop();
    GAsync::async(function () use ($stop) {
        GAsync::defer(fn () => print('third '));
        $stop();
        echo 'first ';
    });
    GAsync::async(fn () => print('second '));
    new GTimer(0, false, say('timer'));
    GAsync::run();
    echo '| ';
    GAsync::run();
}
?>
--EXPECT--
first | second third timer
first | second third timer
first | second third timer
