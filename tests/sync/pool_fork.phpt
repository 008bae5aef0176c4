--TEST--
Pool: a child process opens its own objects
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\{GAsync, Pool};

require __DIR__ . '/../task/helpers.inc';

$pool = new Pool('getmypid', 1);
$own = fn () => $pool->with(fn (int $pid) => $pid === getmypid());
attempt($own);
if (pcntl_fork() === 0) {
    GAsync::fork();
    attempt($own);
    attempt($own);
    exit(0);
}
pcntl_wait($status);
attempt($own);
?>
--EXPECT--
true
true
true
true
