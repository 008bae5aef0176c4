--TEST--
Drivers: with few or no free descriptors a wait works or throws, and the loop recovers
--EXTENSIONS--
gasync
posix
--SKIPIF--
<?php
if (!posix_setrlimit(POSIX_RLIMIT_NOFILE, 64, 64)) {
    die('skip cannot lower the descriptor limit');
}
?>
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

[$socket, $peer] = readable_socket();
posix_setrlimit(POSIX_RLIMIT_NOFILE, 64, 64);
while ($file = @fopen('/dev/null', 'r')) {
    $padding[] = $file;
}

for ($free = 0; $free < 8; $free++) {
    GAsync::init();
    $served = false;
    try {
        GAsync::addStream($socket, GAsync::STREAM_READ, new Watcher(function () use (&$served) {
            return $served = true;
        }));
    } catch (RuntimeException $e) {
        echo str_contains($e->getMessage(), 'Too many open files') ? '' : $e->getMessage();
    }
    GAsync::run(3600);
    array_pop($padding);
}
var_dump($served);
?>
--EXPECT--
bool(true)
