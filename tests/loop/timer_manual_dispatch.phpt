--TEST--
GTimer::dispatch(), idle() and eventTimer(): fire only a timer that is active and due
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

foreach (['dispatch', 'idle', 'eventTimer'] as $method) {
    $early = new GTimer(3600e6, false, say('early'));
    $early->$method();
    $early->stop();

    $stopped = new GTimer(0, false, say('stopped'));
    $stopped->stop();
    $stopped->$method();

    $due = new GTimer(0, false, say("fired by $method"));
    var_dump($due->$method());
    $due->$method();
    GAsync::run(3600);
}
?>
--EXPECT--
fired by dispatch
bool(false)
fired by idle
NULL
fired by eventTimer
NULL
