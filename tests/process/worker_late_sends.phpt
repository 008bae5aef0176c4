--TEST--
GWorker: tasks, timers, shutdown functions and destructors can send after run() has returned
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

run_job(function (Job $job) {
    $job->send('run');
    GAsync::async(function () use ($job) {
        GAsync::msleep(2);
        $job->send(' task');
        GAsync::msleep(2, fn () => $job->send(' timer'));
    });
    register_shutdown_function($job->send(...), ' shutdown');
    $GLOBALS['last'] = new class ($job) {
        public function __construct(private Job $job)
        {
        }

        public function __destruct()
        {
            $this->job->send(' destructor');
        }
    };
});
run_job(function (Job $job) {
    $job->send('before');
    $job->sockets()->end();
    $job->send('after');
});
?>
--EXPECTF--
sent run task timer shutdown destructor, code 0
sent before, error LogicException: %s, code 1
