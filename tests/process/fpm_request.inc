<?php

use GaragLib\GAsync\ProcessPool;

require __DIR__ . '/helpers.inc';

ob_start();
echo "buffered\n";
register_shutdown_function(fn () => print("shutdown\n"));

run_job(function (Job $job) {
    error_log('worker log');
    echo "worker output\n";
    flush();
    $job->send('reply');
});
run_job(fn () => throw new Exception('thrown'));
run_job(fatal_error(...));

$manager = start_job(hang(...));
$manager->kill(key($manager->run()));
$manager->wait();

echo (new ProcessPool('strtoupper', 1))("loop\n");
header('X-Pids: ' . getmypid() . ' ' . key(start_job(hang(...))->run()));
