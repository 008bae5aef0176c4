--TEST--
GAsync::dispatch(): a watcher that it calls from a task is not a part of that task
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

run_task(function () {
    GAsync::addStream(fopen('php://memory', 'r'), GAsync::STREAM_READ, new Watcher(function () {
        attempt('usleep', fn () => GAsync::usleep(0));
        attempt('delay', fn () => GAsync::delay(0));
        return true;
    }));
    GAsync::dispatch(0, 0);
    attempt('the task', fn () => is_float(GAsync::usleep(0)));
});
?>
--EXPECT--
usleep: LogicException
delay: LogicException
the task: true
