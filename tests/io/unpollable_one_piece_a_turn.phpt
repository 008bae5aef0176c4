--TEST--
Files: each direction advances by one piece of at most 64 KiB a turn
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

$source = tmpfile();
fwrite($source, payload(200000));
rewind($source);
$target = tmpfile();

GAsync::fwrite($target, payload(140000), fn ($count) => print("wrote $count\n"));
GAsync::fwrite($target, 'x', fn ($count) => print("wrote $count\n"));
for ($i = 0; $i < 3; $i++) {
    GAsync::fread($source, 1 << 20, fn () => null);
}
for ($turn = 1; $turn <= 4; $turn++) {
    GAsync::runOnce(3600);
    echo "turn $turn: ", ftell($source), ' ', ftell($target), "\n";
}
?>
--EXPECT--
turn 1: 65536 65536
turn 2: 131072 131072
wrote 140000
turn 3: 196608 140000
wrote 1
turn 4: 196608 140001
