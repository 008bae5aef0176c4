--TEST--
GForkManager: a job stays queued when there is no descriptor for its channel
--EXTENSIONS--
gasync
posix
--SKIPIF--
<?php
require __DIR__ . '/../task/skip.inc';
skip_with_sanitizer();
skip_if((bool) getenv('VALGRIND_OPTS'), 'valgrind only imitates the limit');
?>
--FILE--
<?php
use GaragLib\GAsync\ProcessPool;
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

$manager = report(new GForkManager(1));
$manager->add(Job::class, fn (Job $job) => $job->send('kept'));
posix_setrlimit(POSIX_RLIMIT_NOFILE, 64, 64);
for ($held = []; $file = @fopen('/dev/null', 'r');) {
    $held[] = $file;
}
show('run', $manager->run(...));
show('pool', fn () => new ProcessPool('trim', 1));
$held = [];
$manager->wait(3600);
?>
--EXPECT--
run: RuntimeException: Cannot make a socket pair: Too many open files
pool: RuntimeException: Cannot make a socket pair: Too many open files
sent kept, code 0
