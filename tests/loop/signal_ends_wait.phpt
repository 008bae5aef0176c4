--TEST--
Signals: one ends a wait early and is no error, even if its handler is not asynchronous
--EXTENSIONS--
gasync
pcntl
posix
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

pcntl_signal(SIGUSR1, say('handler'));

$reap = signal_when_blocked(SIGUSR1);
GAsync::dispatch(3600, 0);
echo "dispatch returned\n";
pcntl_signal_dispatch();
$reap();

new GTimer(3600e6, false, say('early'));
$reap = signal_when_blocked(SIGUSR1);
GAsync::runOnce(3600);
echo "runOnce returned\n";
pcntl_signal_dispatch();
$reap();
?>
--EXPECT--
dispatch returned
handler
runOnce returned
handler
