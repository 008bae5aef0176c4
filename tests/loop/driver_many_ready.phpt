--TEST--
Drivers: every one of many ready streams is served, although none is ever drained
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

$waiting = [];
$watcher = new Watcher(function ($stream) use (&$waiting) {
    unset($waiting[(int) $stream]);
    if (!$waiting) {
        GAsync::stop();
    }
});
for ($i = 0; $i < 300; $i++) {
    foreach (socket_pair() as $socket) {
        $waiting[(int) $socket] = true;
        GAsync::addStream($socket, GAsync::STREAM_WRITE, $watcher);
    }
}
GAsync::run(3600);
var_dump(count($waiting));
?>
--EXPECT--
int(0)
