--TEST--
GAsync::fork(): the child gets the earlier signal handling back, and the parent keeps waiting
--EXTENSIONS--
gasync
pcntl
posix
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

GAsync::async(fn () => var_dump(GAsync::signal(SIGTERM) === SIGTERM));
GAsync::runOnce(0, 0);

in_child(function () {
    GAsync::fork();
    posix_kill(getmypid(), SIGTERM);
    sleep(10);
});
in_child(function () {
    posix_kill(getmypid(), SIGTERM);
    GAsync::run(3600);
});

echo 'the parent is quiet: ', json_encode(count_turns() < 10), "\n";
posix_kill(getmypid(), SIGTERM);
GAsync::run(3600);
?>
--EXPECT--
the child ended with status 15
bool(true)
the parent is quiet: true
bool(true)
