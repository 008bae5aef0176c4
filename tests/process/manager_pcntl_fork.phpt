--TEST--
GForkManager: a child of pcntl_fork() neither starts the parent's jobs nor ends its workers
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

[$here, $there] = gate();
$manager = report(new GForkManager(1));
$manager->run();
$manager->add(Job::class, function (Job $job) use ($there) {
    fread($there, 1);
    $job->send('first');
});
if (($pid = pcntl_fork()) === 0) {
    GAsync::runOnce();
    show('forked in the copy', has_children(...));
    exit;
}
pcntl_waitpid($pid, $status);

$manager->run();
foreach ([true, false] as $reset) {
    if (($pid = pcntl_fork()) === 0) {
        if ($reset) {
            GAsync::fork();
            GAsync::run(3600);
        }
        exit;
    }
    pcntl_waitpid($pid, $status);
}
fwrite($here, 'x');
$manager->wait(3600);
?>
--EXPECT--
forked in the copy: false
sent first, code 0
