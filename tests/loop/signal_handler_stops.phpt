--TEST--
Signals: a pcntl handler's stop() ends a blocked run()
--EXTENSIONS--
gasync
pcntl
posix
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GStream, GTimer};

require __DIR__ . '/helpers.inc';

pcntl_async_signals(true);
pcntl_signal(SIGUSR1, function () {
    echo "handler\n";
    GAsync::stop();
});

[$socket, $peer] = socket_pair();
$sources = [
    'timer' => fn () => new GTimer(3600e6, false),
    'idle' => fn () => GAsync::addIdle(new GStream()),
    'stream' => fn () => GAsync::addStream($socket, GAsync::STREAM_READ, new GStream()),
];
foreach ($sources as $name => $add) {
    GAsync::init();
    $add();
    $reap = signal_when_blocked(SIGUSR1);
    GAsync::run(3600);
    echo "stopped: $name\n";
    $reap();
}
?>
--EXPECT--
handler
stopped: timer
handler
stopped: idle
handler
stopped: stream
