--TEST--
ProcessPool: a worker's death fails its own call only, and says how it ended
--EXTENSIONS--
gasync
pcntl
posix
--FILE--
<?php
use GaragLib\GAsync\{GAsync, ProcessPool};

require __DIR__ . '/helpers.inc';

$pool = new ProcessPool(fn (string $how) => match ($how) {
    'exit' => exit(3),
    'quiet' => exit,
    'fatal' => fatal_error(),
    'signal' => posix_kill(getmypid(), SIGKILL) && hang(),
    default => $how,
}, 1);
foreach (['exit', 'first', 'quiet', 'fatal', 'signal', 'last'] as $how) {
    GAsync::async(fn () => show($how, fn () => $pool($how)));
}
GAsync::run(3600);

// It dies with most of the request unread.
$pool = new ProcessPool('getmypid', 1);
$pid = $pool();
posix_kill($pid, SIGSTOP);
GAsync::msleep(5, fn () => posix_kill($pid, SIGKILL));
show('while sending', fn () => $pool(str_repeat('x', 2 << 20)));
show('children', has_children(...));
?>
--EXPECTF--
exit: RuntimeException: Worker %d exited with code 3 before it replied
first: "first"
quiet: RuntimeException: Worker %d exited with code 0 before it replied
fatal: RuntimeException: Worker %d exited with code 255 before it replied
signal: RuntimeException: Worker %d was killed by signal 9 before it replied
last: "last"
while sending: RuntimeException: Worker %d was killed by signal 9 before it replied
children: false
