--TEST--
Signals: one that is blocked and pending does not make the loop spin
--EXTENSIONS--
gasync
pcntl
posix
--FILE--
<?php
require __DIR__ . '/helpers.inc';

pcntl_signal(SIGUSR1, say('handler'));
pcntl_sigprocmask(SIG_BLOCK, [SIGUSR1]);
posix_kill(getmypid(), SIGUSR1);
var_dump(count_turns() < 10);
pcntl_sigprocmask(SIG_UNBLOCK, [SIGUSR1]);
pcntl_signal_dispatch();
?>
--EXPECT--
bool(true)
handler
