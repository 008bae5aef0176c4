--TEST--
GForkManager reaps its own children only, and copes with one that something else reaped
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
require __DIR__ . '/helpers.inc';

if (($stranger = pcntl_fork()) === 0) {
    exit(7);
}
ends($stranger);
run_job(fn () => exit(3));
show('stranger', fn () => [pcntl_waitpid($stranger, $status) === $stranger, pcntl_wexitstatus($status)]);

[$here, $there] = gate();
$manager = start_job(fn () => fread($there, 1));
$manager->setCallback('exit', fn ($pid, ...$rest) => show('exit', fn () => $rest));
$pid = key($manager->run());
fwrite($here, 'x');
pcntl_waitpid($pid, $status);
show('kill', fn () => $manager->kill($pid));
$manager->wait(3600);

pcntl_signal(SIGCHLD, SIG_IGN);
$manager = start_job(fn () => null);
$manager->setCallback('exit', fn ($pid, ...$rest) => show('exit', fn () => $rest));
$manager->wait(3600);
?>
--EXPECT--
code 3
stranger: [true,7]
kill: false
exit: [null,null]
exit: [null,null]
