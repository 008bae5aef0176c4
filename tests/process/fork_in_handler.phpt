--TEST--
Workers can be forked from a handler, a signal handler, a destructor and a shutdown function
--EXTENSIONS--
gasync
pcntl
posix
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

function job(Job $job, string $name): void
{
    $job->send(GAsync::spawn(fn () => GAsync::msleep(1) ? $name : '')->await());
}

$manager = report(new GForkManager(1));
$manager->setCallback('own', function () use ($manager) {
    $manager->add(Job::class, job(...), 'handler');
    $manager->run();
});
$manager->call('own');
GAsync::run(3600);

pcntl_signal(SIGUSR1, function () use (&$manager) {
    $manager = start_job(function (Job $job) {
        job($job, 'signal handler');
        exit(posix_kill(getmypid(), SIGTERM) ? 0 : 1);
    });
});
posix_kill(getmypid(), SIGUSR1);
pcntl_signal_dispatch();
$manager->wait(3600);

new class () {
    public function __destruct()
    {
        start_job(job(...), 'destructor');
    }
};
GAsync::run(3600);

register_shutdown_function(function () {
    run_job(job(...), 'after a fatal error');
    run_job(function () {
        GAsync::async(fn () => print("interrupted work went on\n"));
        register_shutdown_function(GAsync::run(...));
        fatal_error();
    });
});
register_shutdown_function(fn () => print("next shutdown function\n"));
fatal_error();
?>
--EXPECT--
sent handler, code 0
signal 15
sent destructor, code 0
sent after a fatal error, code 0
code 255
next shutdown function
