--TEST--
GWorker: a failure while it ends costs neither its sends nor the later steps
--EXTENSIONS--
gasync
--INI--
display_errors=0
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

set_exception_handler(fn () => print("the parent's exception handler\n"));
foreach ([fn () => exit(9), fn () => throw new Exception(), fatal_error(...)] as $failure) {
    run_job(function (Job $job) use ($failure) {
        ob_start();
        echo 'output, ';
        register_shutdown_function(function () use ($job, $failure) {
            $job->send('late');
            $failure();
        });
    });
}
run_job(function () {
    GAsync::async(function () {
        try {
            GAsync::delay(100);
        } finally {
            echo 'its own task unwound, ';
        }
    });
    GAsync::delay(0.001);
    exit(4);
});
?>
--EXPECT--
output, sent late, code 9
output, sent late, code 255
output, sent late, code 255
its own task unwound, code 4
