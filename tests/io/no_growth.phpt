--TEST--
Requests: streams that come and go, closed in every way, leave no memory behind
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

$cycle = fn () => run_task(function () {
    foreach ([fclose(...), GAsync::fclose(...), GAsync::removeStream(...), fn () => null] as $close) {
        [$socket, $peer] = readable_socket('data');
        foreach ([$socket, memory_stream('data')] as $stream) {
            GAsync::fread($stream, 2);
            GAsync::fwrite($stream, 'data');
            GAsync::addStream($stream, null, new Watcher(fn () => true));
            $close($stream);
            GAsync::usleep(0);
        }

        $stream = memory_stream('');
        $task = GAsync::spawn(GAsync::fwrite(...), $stream, str_repeat('.', 300000));
        while (ftell($stream) === 0) {
            GAsync::yield();
        }
        $task->cancel();
        $close($stream);
    }
});

for ($i = 0; $i < 20; $i++) {
    $cycle();
}
$memory = memory_get_usage();
for ($i = 0; $i < 200; $i++) {
    $cycle();
}
// PHP's own table of resources may grow a little.
var_dump(memory_get_usage() - $memory < 32768);
?>
--EXPECT--
bool(true)
