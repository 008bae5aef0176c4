--TEST--
Loop: a turn does not wait without work, with a queued callback, or after serving a stream
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

GAsync::run(3600);
GAsync::runOnce(3600);
echo "no work\n";

[$quiet, $peer] = socket_pair();
GAsync::addStream($quiet, GAsync::STREAM_READ, new Watcher(say('never')));
GAsync::defer(fn () => GAsync::defer(say('queued')));
GAsync::runOnce(3600);

GAsync::addStream(fopen('php://memory', 'r'), GAsync::STREAM_READ, new Watcher(function () {
    echo "served\n";
    return true;
}));
GAsync::runOnce(3600);

new GTimer(20000, false, function () {
    echo "the nearest timer bounds the wait\n";
    GAsync::stop();
});
GAsync::run(3600);
?>
--EXPECT--
no work
queued
served
the nearest timer bounds the wait
