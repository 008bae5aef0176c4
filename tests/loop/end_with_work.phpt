--TEST--
Loop: at the end of the script nothing runs, and nothing is reported
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GTimer};

require __DIR__ . '/helpers.inc';

[$socket, $peer] = readable_socket();
GAsync::defer(say('never'));
GAsync::usleep(0, say('never'));
new GTimer(0, false, say('never'));
GAsync::addIdle(new Watcher(say('never')));
GAsync::fread($socket, 1, say('never'));
GAsync::fwrite(fopen('php://memory', 'w'), 'x', say('never'));
GAsync::addStream($peer, null, new OnDestruct(function () {
    GAsync::defer(say('never'));
    new GTimer(0, false, say('never'));
    echo "destructor\n";
}));
echo "end\n";
?>
--EXPECT--
end
destructor
