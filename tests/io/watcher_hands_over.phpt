--TEST--
Watchers: returning true leaves a watcher or a read that took the direction during the call
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = readable_socket('data');
GAsync::addStream($socket, GAsync::STREAM_READ, new Watcher(function ($stream) {
    echo "first\n";
    GAsync::addStream($stream, GAsync::STREAM_READ, new Watcher(function ($stream) {
        echo "second\n";
        GAsync::removeStream($stream);
        GAsync::fread($stream, 10, var_dump(...));
        return true;
    }));
    return true;
}));
unset($socket);
GAsync::run(3600);
?>
--EXPECT--
first
second
string(4) "data"
