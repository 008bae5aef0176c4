<?php

use GaragLib\GAsync\Coroutine\Coroutine;
use GaragLib\GAsync\{Channel, GAsync, GTimer, TaskLocal};

require __DIR__ . '/helpers.inc';

$local = new TaskLocal();
// It throws if any task or callback is left, and run() would not return with a timer left.
GAsync::run();
GAsync::init();
preg_match('/VmSize:\s*(\d+)/', file_get_contents('/proc/self/status'), $size);
$heap = memory_get_usage();
echo json_encode([
    'fresh' => $local->get() ?? 'fresh',
    'pid' => getmypid(),
    'descriptors' => count(scandir('/proc/self/fd')),
    'mappings' => count(file('/proc/self/maps')),
    'heap' => intdiv($heap, 16384),
    'size' => (int) $size[1],
]), "\n";

register_shutdown_function(function () {
    ini_set('memory_limit', '-1');
    echo GAsync::timeout(1000, fn () => GAsync::yield() ?? ' shutdown');
});
echo json_encode(GAsync::map([1, 2], fn (int $i) => GAsync::usleep(1) ? $i * 2 : 0));

$pair = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
new GTimer(1e9, true);
Coroutine::spawn((fn () => yield Coroutine::all([Coroutine::sleep(1000), 'forever']))());
GAsync::async(fn () => GAsync::fread($pair[0], 1));
GAsync::async(fn () => GAsync::timeout(1000, fn () => GAsync::each(array_fill(0, 30, null), 'forever', 20)));
GAsync::async(fn () => Channel::select([new Channel(), new Channel()]));
GAsync::async(fn () => ob_start() && Fiber::suspend());
GAsync::async(function () {
    try {
        GAsync::delay(1000);
    } finally {
        echo ' unwound';
    }
});

$local->with('carried over', fn () => in_task(fn () => settle() ?? match ($_SERVER['QUERY_STRING']) {
    'return' => null,
    'exit' => exit(),
    'fatal' => eval('class stdClass {}'),
    'memory' => str_repeat('x', 32 << 20),
    'uncaught' => throw new Exception(),
}));
