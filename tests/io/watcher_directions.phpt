--TEST--
Watchers: the directions are registered, replaced and removed one at a time
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

$watcher = fn (string $name, bool $done = false) => new Watcher(function ($stream, $type) use ($name, $done) {
    echo " $name$type";
    return $done;
});
$turn = function (string $label) {
    echo "$label:";
    GAsync::runOnce(0, 0);
    echo "\n";
};

[$socket, $peer] = readable_socket();
foreach ([$socket, memory_stream('')] as $stream) {
    GAsync::addStream($stream, null, $first = $watcher('a'));
    GAsync::addStream($stream, GAsync::STREAM_READ, $first);
    $turn('both');
    GAsync::addStream($stream, GAsync::STREAM_WRITE, $watcher('b', true));
    $turn('replaced');
    $turn('returned true');
    GAsync::removeStream($stream, GAsync::STREAM_WRITE);
    $turn('other direction removed');
    GAsync::removeStream($stream, GAsync::STREAM_READ);
    $turn('removed');
    GAsync::run(3600);
}
?>
--EXPECT--
both: a1 a2
replaced: a1 b2
returned true: a1
other direction removed: a1
removed:
both: a1 a2
replaced: a1 b2
returned true: a1
other direction removed: a1
removed:
