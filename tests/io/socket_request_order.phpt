--TEST--
Sockets: requests finish in call order, and their data is not interleaved
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

[$socket, $peer] = socket_pair();
$parts = [str_repeat('a', 600000), '', 'b', str_repeat('c', 300000), ...array_map(strval(...), range(1, 200))];
$finished = [];
foreach ($parts as $index => $part) {
    GAsync::async(function () use ($socket, $index, $part, &$finished) {
        $finished[$index] = GAsync::fwrite($socket, $part);
    });
}
$expected = implode('', $parts);
run_task(fn () => var_dump(read_all($peer, total: strlen($expected)) === $expected));
var_dump($finished === array_map(strlen(...), $parts));

foreach ([1, 2, 65536, 1] as $length) {
    GAsync::fread($socket, $length, var_dump(...));
}
fwrite($peer, 'abcdef');
fclose($peer);
GAsync::run(3600);
?>
--EXPECT--
bool(true)
bool(true)
string(1) "a"
string(2) "bc"
string(3) "def"
string(0) ""
