--TEST--
Watchers: called while the stream is ready, PHP's buffer included, until they return true
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = readable_socket('ab');
$calls = 0;
GAsync::addStream($socket, GAsync::STREAM_READ, new Watcher(function ($stream, $type) use ($socket, &$calls) {
    $data = ++$calls > 2 ? fread($stream, 1) : 'not read';
    echo json_encode([$stream === $socket, $type, $data]), "\n";
    if ($data === 'b') {
        GAsync::stop();
    }
    return $data === '';
}));
GAsync::run(3600);
var_dump(count_turns() < 10, stream_get_meta_data($socket)['blocked']);
fclose($peer);
GAsync::run(3600);
?>
--EXPECT--
[true,1,"not read"]
[true,1,"not read"]
[true,1,"a"]
[true,1,"b"]
bool(true)
bool(true)
[true,1,""]
