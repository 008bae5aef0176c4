--TEST--
After exit() in a task, a shutdown function can finish the other tasks
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

$channel = new Channel();
$other = GAsync::spawn($channel->receive(...));
$exiting = GAsync::spawn(fn () => exit("exit\n"));
register_shutdown_function(function () use ($channel, $other, $exiting) {
    $channel->send('value');
    attempt($other->await(...));
    attempt($exiting->await(...));
});
$exiting->await();
?>
--EXPECT--
exit
"value"
CancelledError: The awaited task was cancelled
