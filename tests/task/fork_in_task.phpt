--TEST--
A task that forks goes on in the child as plain code, with a loop of its own
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$job = function () {
    if (pcntl_fork() === 0) {
        GAsync::fork();
        attempt(fn () => GAsync::map([1, 2], fn (int $i) => GAsync::usleep(1) ? $i : 0));
        return 'child';
    }
    pcntl_wait($status);
    return "status $status";
};
attempt(fn () => GAsync::race([fn () => forever('sibling'), fn () => GAsync::timeout(1000, $job)]));
?>
--EXPECT--
[1,2]
LogicException: The wait was dropped by GAsync::fork()
sibling left
"status 0"
