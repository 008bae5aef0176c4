--TEST--
GAsync::signal(): of two signals that arrive together, the next wait gets the second
--EXTENSIONS--
gasync
pcntl
posix
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

GAsync::defer(function () {
    posix_kill(getmypid(), SIGUSR1);
    posix_kill(getmypid(), SIGUSR2);
});
$signals = [GAsync::signal(SIGUSR1, SIGUSR2), GAsync::signal(SIGUSR1, SIGUSR2)];
var_dump($signals === [SIGUSR1, SIGUSR2]);
attempt('no third', fn () => GAsync::timeout(0.005, fn () => GAsync::signal(SIGUSR1, SIGUSR2)));
?>
--EXPECT--
bool(true)
no third: TimeoutException
