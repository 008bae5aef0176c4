--TEST--
Watchers: one may close or remove every ready stream, its own included
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

foreach ([fclose(...), GAsync::fclose(...), GAsync::removeStream(...), fn () => GAsync::fork()] as $close) {
    $pairs = [readable_socket(), readable_socket(), readable_socket()];
    foreach ([array_column($pairs, 0), [memory_stream(''), memory_stream('')]] as $streams) {
        $calls = 0;
        foreach ($streams as $stream) {
            GAsync::addStream($stream, null, new Watcher(function () use ($streams, $close, &$calls) {
                array_map($close, $streams);
                return ++$calls > 0;
            }));
        }
        GAsync::run(3600);
        echo $calls;
    }
    echo "\n";
}
?>
--EXPECT--
11
11
11
11
