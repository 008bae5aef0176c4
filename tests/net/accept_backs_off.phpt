--TEST--
GAsync::accept(): waits while the process is out of descriptors
--EXTENSIONS--
gasync
posix
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

$server = stream_socket_server('tcp://127.0.0.1:0');
$task = GAsync::spawn(fn () => read_all(GAsync::accept($server)));
settle();
fwrite(dial(port_of($server)), 'served');
posix_setrlimit(POSIX_RLIMIT_NOFILE, 64, (int) posix_getrlimit()['hard openfiles']);
for ($hogs = []; $hog = @fopen(__FILE__, 'r'); $hogs[] = $hog) {
}
check('waiting, in few turns', count_turns() < 10 && !$task->isDone());
$hogs = [];
echo $task->await(), "\n";
?>
--EXPECT--
waiting, in few turns
served
