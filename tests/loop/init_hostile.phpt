--TEST--
GAsync::init(): destructors and clear() may use the loop or throw while it is reset
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

class BadTimer extends GTimer
{
    public function clear(): void
    {
        $this->start();
        throw new DomainException();
    }
}

new BadTimer(0, false, say('bad timer'));
$other = new GTimer(0, false, say('callback of a cleared timer'));
attempt('throwing clear()', fn () => GAsync::init());
GAsync::run(3600);
$other->start();
GAsync::run(3600);

[$socket, $peer] = readable_socket();
GAsync::addStream($socket, null, new OnDestruct(fn () => GAsync::init()));
GAsync::addIdle(new OnDestruct(fn () => GAsync::defer(say('queued by a destructor'))));
GAsync::init();
GAsync::run(3600);

// The old driver object goes last, and what it holds can open the old driver again.
foreach ([['GStream', 'GEPOLL'], ['GEPOLL', 'GStream']] as [$old, $new]) {
    GAsync::init($old);
    $map = new WeakMap();
    $map[GAsync::getDriver()] = new OnDestruct(function () use ($socket) {
        GAsync::getDriver();
        GAsync::dispatch(0, 1);
    });
    GAsync::init($new);
    GAsync::addStream($socket, GAsync::STREAM_READ, new Watcher(function () {
        echo GAsync::getDriver()->getName(), "\n";
        return true;
    }));
    GAsync::run(3600);
}
?>
--EXPECT--
throwing clear(): DomainException
queued by a destructor
GEPOLL
GStream
