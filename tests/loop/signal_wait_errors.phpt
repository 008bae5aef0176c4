--TEST--
GAsync::signal(): refuses what cannot be caught, and callers that cannot wait
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

attempt('none', fn () => GAsync::signal());
$refused = ['0' => 0, '-1' => -1, '65' => 65, 'huge' => PHP_INT_MAX, 'KILL' => SIGKILL, 'STOP' => SIGSTOP];
foreach ($refused as $name => $signal) {
    attempt($name, fn () => GAsync::signal(SIGUSR1, $signal));
}
attempt('text', fn () => GAsync::signal('TERM'));
GAsync::defer(fn () => attempt('callback', fn () => GAsync::signal(SIGUSR1)));
GAsync::run(3600);
?>
--EXPECT--
none: InvalidArgumentException
0: InvalidArgumentException
-1: InvalidArgumentException
65: InvalidArgumentException
huge: InvalidArgumentException
KILL: InvalidArgumentException
STOP: InvalidArgumentException
text: TypeError
callback: LogicException
