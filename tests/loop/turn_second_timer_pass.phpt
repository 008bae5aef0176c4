--TEST--
Loop: a timer created by a timer fires after the streams, before the second queue pass
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

[$socket, $peer] = readable_socket();
GAsync::addStream($socket, GAsync::STREAM_READ, new Watcher(say('watcher')));
GAsync::addIdle(new Watcher(say('idle')));
new GTimer(0, false, function () {
    echo "first timer\n";
    GAsync::defer(say('queued'));
    new GTimer(0, false, function () {
        echo "second timer\n";
        new GTimer(0, false, say('not in this turn'));
    });
});
GAsync::runOnce();
?>
--EXPECT--
first timer
idle
watcher
second timer
queued
