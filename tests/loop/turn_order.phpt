--TEST--
Loop: one turn runs the queue, timers, idles, streams and the queue again
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

[$socket, $peer] = readable_socket();
GAsync::defer(function () {
    echo "A\n";
    GAsync::defer(function () {
        echo "B\n";
        GAsync::defer(say('C'));
    });
});
GAsync::fread($socket, 1, say('read'));
GAsync::usleep(0, say('sleep'));
GAsync::addIdle($idle = new Watcher(say('idle')));
new GTimer(0, false, say('timer'));

GAsync::runOnce();
echo "next turn\n";
GAsync::removeIdle($idle);
GAsync::runOnce();
?>
--EXPECT--
A
timer
idle
B
sleep
read
next turn
C
