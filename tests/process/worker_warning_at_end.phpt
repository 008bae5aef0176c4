--TEST--
GWorker: a warning from a stream that closes after the job has returned is only a warning
--EXTENSIONS--
gasync
zlib
--FILE--
<?php
use GaragLib\GAsync\ProcessPool;

require __DIR__ . '/helpers.inc';

$manager = start_job(function (Job $job) {
    [$stream] = gate();
    stream_filter_append($stream, 'zlib.deflate', STREAM_FILTER_WRITE);
    @fwrite($stream, 'for a peer that has gone');
    $job->received = fn () => $stream;
});
$manager->wait(3600);

$pool = new ProcessPool(function () {
    [$stream] = gate();
    stream_filter_append($stream, 'zlib.deflate', STREAM_FILTER_WRITE);
    @fwrite($stream, 'for a peer that has gone');
    return $stream;
}, 1);
show('pool', $pool);
?>
--EXPECTF--
%ANotice: %sBroken pipe%s
code 0
%ANotice: %sBroken pipe%s
pool: InvalidArgumentException: A resource cannot be passed between processes
