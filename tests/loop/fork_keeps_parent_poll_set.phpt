--TEST--
fork(): whatever the child does, with or without GAsync::fork(), the parent still gets its events
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GStream};

require __DIR__ . '/helpers.inc';

[$socket, $peer] = socket_pair();
$calls = 0;
GAsync::addStream($socket, GAsync::STREAM_READ, new Watcher(function ($stream) use (&$calls) {
    $calls++;
    fread($stream, 1);
    GAsync::stop();
}));
GAsync::runOnce(0, 1000);

$actions = [
    'exit' => fn () => null,
    'GAsync::fork' => GAsync::fork(...),
    'init' => GAsync::init(...),
    'close the driver' => fn () => GAsync::getDriver()->close(),
    'fclose' => fn () => fclose($socket),
    'remove' => function () use ($socket, $peer) {
        GAsync::removeStream($socket);
        fwrite($peer, 'x');
        GAsync::dispatch(0, 1000);
        fread($socket, 1);
    },
    'watch more' => function () use ($socket, $peer) {
        GAsync::addStream($socket, null, new GStream());
        GAsync::addStream($peer, null, new GStream());
        GAsync::runOnce();
    },
];
foreach ($actions as $name => $action) {
    in_child($action);
    $calls = 0;
    $quiet = count_turns() < 10 && $calls === 0;
    fwrite($peer, 'x');
    GAsync::run(3600);
    echo "$name: ", json_encode([$quiet, $calls]), "\n";
}
?>
--EXPECT--
exit: [true,1]
GAsync::fork: [true,1]
init: [true,1]
close the driver: [true,1]
fclose: [true,1]
remove: [true,1]
watch more: [true,1]
