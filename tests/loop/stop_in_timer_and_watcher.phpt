--TEST--
GAsync::stop(): the step under way is finished, and the rest of the turn is skipped
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

[$socket, $peer] = readable_socket();
GAsync::addStream($socket, GAsync::STREAM_READ, new Watcher(function () {
    echo "watcher stops\n";
    new GTimer(0, false, say('late timer'));
    GAsync::defer(say('late callback'));
    GAsync::stop();
    return true;
}));
GAsync::addIdle($idle = new Watcher(say('idle')));
new GTimer(0, false, function () {
    echo "timer stops\n";
    GAsync::stop();
});
new GTimer(0, false, say('other timer'));

GAsync::run(3600);
echo "second run\n";
GAsync::removeIdle($idle);
GAsync::run(3600);
echo "third run\n";
GAsync::run(3600);
?>
--EXPECT--
timer stops
other timer
idle
second run
watcher stops
third run
late callback
late timer
