--TEST--
Files: any mix with native reads, writes and seeks behaves as the native calls alone do
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

run_task(function () {
    mt_srand(1);
    $ours = tmpfile();
    $native = tmpfile();
    foreach ([$ours, $native] as $stream) {
        fwrite($stream, payload(200000));
        rewind($stream);
    }

    for ($step = 0; $step < 400; $step++) {
        $length = [1, 100, 8191, 8192, 20000][mt_rand(0, 4)];
        $offset = mt_rand(-min(9000, ftell($native)), 100);
        $data = str_repeat(chr($step % 256), $length);
        [$actual, $expected] = match (mt_rand(0, 5)) {
            0, 1 => [GAsync::fread($ours, $length), fread($native, $length)],
            2 => [GAsync::fwrite($ours, $data), fwrite($native, $data)],
            3 => [fgets($ours), fgets($native)],
            4, 5 => [fseek($ours, $offset, SEEK_CUR), fseek($native, $offset, SEEK_CUR)],
        };
        if ($actual !== $expected || ftell($ours) !== ftell($native)) {
            echo "step $step differs\n";
        }
    }
    var_dump(stream_get_contents($ours, offset: 0) === stream_get_contents($native, offset: 0));
});
?>
--EXPECT--
bool(true)
