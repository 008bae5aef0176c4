--TEST--
Loop: dormant timers and quiet sockets are not visited, and do not wake it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

class Dormant extends GTimer
{
    public function dispatch($stream = null, ?int $type = null): bool
    {
        echo "visited\n";
        return false;
    }
}

for ($i = 0; $i < 2000; $i++) {
    new Dormant(3600e6, false);
}
for ($i = 0; $i < 100; $i++) {
    $pairs[] = $pair = socket_pair();
    GAsync::addStream($pair[0], GAsync::STREAM_READ, new Watcher(say('visited')));
}
var_dump(count_turns() < 10);
?>
--EXPECT--
bool(true)
