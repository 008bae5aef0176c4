--TEST--
Channel: a worker's own forked child neither holds it open nor ends it
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
require __DIR__ . '/helpers.inc';

[$here, $there] = gate();
run_job(function (Job $job) use ($here, $there) {
    if (pcntl_fork() === 0) {
        fclose($here);
        fread($there, 1);
        exit;
    }
    $job->send('left a child');
});
fclose($here);

[$here, $there] = gate();
$manager = start_job(function (Job $job) use ($there) {
    $job->send('once, ');
    foreach ([fn () => exit, fn () => throw new Exception('in the copy')] as $ending) {
        if (($pid = pcntl_fork()) === 0) {
            $ending();
        }
        pcntl_waitpid($pid, $status);
    }
    fwrite($there, 'x');
    $job->received = function (string $data) use ($job) {
        $job->send($data);
        $job->sockets()->end();
    };
    $job->wait(3600);
});
fread($here, 1);
fwrite(current($manager->run()), 'still listening');
$manager->wait(3600);
?>
--EXPECTF--
sent left a child, code 0
gasync: Worker %d failed: Exception: in the copy
sent once, still listening, code 0
