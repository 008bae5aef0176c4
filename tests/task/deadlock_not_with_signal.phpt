--TEST--
No deadlock is declared while a signal handler could wake a task
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

$channel = new Channel();
pcntl_async_signals(true);
pcntl_signal(SIGALRM, fn () => $channel->trySend('from the handler'));
$task = GAsync::spawn(function () use ($channel) {
    proc_open(['sh', '-c', 'sleep 0.05; kill -ALRM ' . getmypid()], [], $pipes);
    return $channel->receive();
});
attempt($task->await(...));
pcntl_signal(SIGALRM, SIG_DFL);
attempt($channel->receive(...), 'get_class');
?>
--EXPECT--
"from the handler"
GaragLib\GAsync\DeadlockError
