--TEST--
Write filters: on a full socket each byte is filtered once and none is lost
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = socket_pair();
$filled = fill($socket);
$seen = 0;
Filter::append($socket, STREAM_FILTER_WRITE, function (string $data) use (&$seen) {
    $seen += strlen($data);
    return bin2hex($data);
});

$data = payload(400000);
GAsync::fwrite($socket, 'first', var_dump(...));
GAsync::fwrite($socket, $data, function (int $count) use ($socket) {
    var_dump($count);
    GAsync::fclose($socket);
});
var_dump(count_turns() < 10);
run_task(fn () => var_dump(substr(read_all($peer, 5000), $filled) === bin2hex("first$data")));
var_dump($seen);
?>
--EXPECT--
bool(true)
int(5)
int(400000)
bool(true)
int(400005)
