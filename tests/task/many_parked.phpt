--TEST--
40,000 tasks can be parked, which plain Fibers cannot, and fork() still works
--EXTENSIONS--
gasync
pcntl
posix
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_slow();
skip_with_sanitizer();
skip_with_xdebug();
skip_if(version_compare(php_uname('r'), '6.13', '<'), 'needs the guard markers of Linux 6.13');
?>
--INI--
memory_limit=-1
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

$channel = new Channel();
$tasks = [];
for ($i = 0; $i < 40000; $i++) {
    $tasks[] = GAsync::spawn($channel->receive(...));
}
settle();
// The first 8,192 stacks have two mappings each.
var_dump(count(file('/proc/self/maps')) < 2 * 8192 + 4000);

$pid = pcntl_fork();
if ($pid === 0) {
    posix_kill(getmypid(), SIGKILL);
}
var_dump($pid > 0 && pcntl_waitpid($pid, $status) === $pid);

for ($i = 0; $i < 40000; $i++) {
    $channel->send($i);
}
var_dump(GAsync::all($tasks) === range(0, 39999));
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
