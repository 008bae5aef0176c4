--TEST--
GAsync::dispatch(): serves streams alone, and waits even with nothing registered
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

attempt('seconds', fn () => GAsync::dispatch(-1, 0));
attempt('microseconds', fn () => GAsync::dispatch(timeoutSec: 0, timeoutMicro: -1));

$start = hrtime(true);
GAsync::dispatch(0, 20000);
echo 'waited: ', json_encode(hrtime(true) - $start >= 19e6), "\n";

[$watched, $peer] = readable_socket();
[$read, $otherPeer] = readable_socket();
GAsync::addStream($watched, GAsync::STREAM_READ, new Watcher(fn () => (bool) print("watcher\n")));
GAsync::fread($read, 1, say('read'));
GAsync::defer(say('callback'));
GAsync::addIdle(new Watcher(say('idle')));
new GTimer(0, false, say('timer'));
GAsync::dispatch(3600, 0);
echo "a whole turn\n";
GAsync::runOnce(0, 0);
?>
--EXPECT--
seconds: InvalidArgumentException
microseconds: InvalidArgumentException
waited: true
watcher
a whole turn
callback
read
timer
idle
