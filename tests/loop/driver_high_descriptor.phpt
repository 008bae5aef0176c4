--TEST--
Drivers: descriptors numbered 1024 and more can be watched
--EXTENSIONS--
gasync
posix
--SKIPIF--
<?php
$limit = posix_getrlimit()['hard openfiles'];
if ($limit !== 'unlimited' && $limit < 1200) {
    die('skip needs 1200 descriptors');
}
?>
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

// This fails under valgrind, which has raised the limit already.
posix_setrlimit(POSIX_RLIMIT_NOFILE, 1200, 1200);
for ($i = 0; $i < 1100; $i++) {
    $padding[] = fopen('/dev/null', 'r');
}
[$socket, $peer] = socket_pair();
var_dump(max(descriptors()) > 1100);

GAsync::fread($socket, 10, var_dump(...));
GAsync::usleep(1000, fn () => fwrite($peer, 'data'));
GAsync::run(3600);
GAsync::addStream($socket, GAsync::STREAM_WRITE, new Watcher(fn () => (bool) print("writable\n")));
GAsync::run(3600);
?>
--EXPECT--
bool(true)
string(4) "data"
writable
