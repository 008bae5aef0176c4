--TEST--
GAsync::connect(): cancelling at any turn leaks no descriptor
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/sockets.inc';

[$silent, $silentPort, $filler] = silent_port();
$server = stream_socket_server('tcp://127.0.0.1:0');
attempt('silent', fn () => GAsync::timeout(0.005, fn () => GAsync::connect("127.0.0.1:$silentPort")));
$before = descriptors();
foreach ([$silentPort, port_of($server)] as $port) {
    for ($turns = 0; $turns < 4; $turns++) {
        $task = GAsync::spawn(fn () => is_resource(GAsync::connect("127.0.0.1:$port")));
        run_task(function () use ($task, $turns) {
            for ($i = 0; $i < $turns; $i++) {
                GAsync::usleep(0);
            }
            $task->cancel();
        });
    }
}
check('no descriptor is left', descriptors() === $before);
?>
--EXPECT--
silent: TimeoutException
no descriptor is left
