--TEST--
Channel: a worker can reply after the parent's half-close, while earlier output is still queued
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

[$here, $there] = gate();
$manager = start_job(function (Job $job) use ($there) {
    $job->received = function () use ($job, $there) {
        $job->send(str_repeat('x', 999999));
        GAsync::msleep(20);
        fwrite($there, 'x');
        $job->send('.');
    };
    $job->wait(3600);
});
$socket = current($manager->run());
fwrite($socket, 'request');
stream_socket_shutdown($socket, STREAM_SHUT_WR);
fread($here, 1);
$manager->wait(3600);
?>
--EXPECT--
sent 1000000 bytes, code 0
