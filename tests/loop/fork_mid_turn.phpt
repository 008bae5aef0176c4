--TEST--
GAsync::fork(): from any step of a turn, the child can run a loop of its own and then return
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GStream, GTimer};

require __DIR__ . '/helpers.inc';

[$socket, $peer] = readable_socket();
$places = [
    'callback' => GAsync::defer(...),
    'task' => GAsync::async(...),
    'timer' => fn ($body) => new GTimer(0, false, $body),
    'idle' => fn ($body) => GAsync::addIdle(new GStream(), fn ($idle) => $body(GAsync::removeIdle($idle))),
    'socket' => fn ($body) => GAsync::addStream($socket, GAsync::STREAM_READ, new Watcher($body)),
    'memory' => fn ($body) => GAsync::addStream(fopen('php://memory', 'r'), GAsync::STREAM_READ, new Watcher($body)),
];
foreach ($places as $name => $add) {
    $add(function () use ($name, &$pid, $add) {
        GAsync::defer(fn () => print("parent\n"));
        $pid = pcntl_fork();
        if ($pid === 0) {
            GAsync::fork();
            run_task(function () use ($name) {
                GAsync::usleep(100);
                echo "$name: child, ";
            });
        } else {
            pcntl_waitpid($pid, $status);
            echo "status $status, ";
        }
        return true;
    });
    GAsync::run(3600);
    if ($pid === 0) {
        exit;
    }
}
?>
--EXPECT--
callback: child, status 0, parent
task: child, status 0, parent
timer: child, status 0, parent
idle: child, status 0, parent
socket: child, status 0, parent
memory: child, status 0, parent
