--TEST--
Channel: after the parent has ended its output, a worker's suspended handler can still reply
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$manager = start_job(function (Job $job) {
    $job->received = function (string $data) use ($job) {
        GAsync::msleep(20);
        $job->send(strrev($data));
    };
    $job->wait(3600);
});
$socket = current($manager->run());
fwrite($socket, 'request');
stream_socket_shutdown($socket, STREAM_SHUT_WR);
$manager->wait(3600);
?>
--EXPECT--
sent tseuqer, code 0
