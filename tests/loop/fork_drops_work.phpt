--TEST--
GAsync::fork(): the child loses all work, and keeps the driver's name and the streams
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GStream, GTimer};

require __DIR__ . '/helpers.inc';

[$socket, $peer] = socket_pair();
[$watched, $otherPeer] = readable_socket();
GAsync::async(fn () => print('task: ' . GAsync::fread($socket, 10) . "\n"));
GAsync::runOnce(0, 0);
GAsync::async(say('unstarted task'));
GAsync::defer(say('callback'));
GAsync::usleep(0, say('sleep'));
new GTimer(0, false, say('timer'));
GAsync::addIdle(new GStream(), fn ($idle) => print(GAsync::removeIdle($idle) . "idle\n"));
GAsync::addStream($watched, GAsync::STREAM_READ, new Watcher(fn () => (bool) print("watcher\n")));

$driver = GAsync::getDriver();
in_child(function () use ($driver, $socket, $peer) {
    putenv('GASYNC_DRIVER=unknown');
    GAsync::fork();
    GAsync::run(3600);
    var_dump(GAsync::getDriver() !== $driver, GAsync::getDriver()->getName() === $driver->getName());
    fwrite($peer, 'child');
    run_task(fn () => print(GAsync::fread($socket, 10) . "\n"));
    GAsync::init('GStream');
});

GAsync::runOnce(0, 0);
fwrite($peer, 'parent');
GAsync::run(3600);
?>
--EXPECT--
bool(true)
bool(true)
child
unstarted task
callback
timer
idle
watcher
sleep
task: parent
