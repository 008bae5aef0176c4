--TEST--
Read filters: output that grows, or comes only later, is delivered in full
--EXTENSIONS--
gasync
zlib
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

$data = str_repeat(payload(1000), 300);
[$socket, $peer] = socket_pair();
stream_filter_append($socket, 'zlib.inflate', STREAM_FILTER_READ);
GAsync::async(function () use ($peer, $data) {
    // The first byte gives no output, which is not the end.
    $packed = gzdeflate($data);
    GAsync::fwrite($peer, $packed[0]);
    GAsync::usleep(1000);
    GAsync::fwrite($peer, substr($packed, 1));
});
run_task(fn () => var_dump(read_all($socket, 10000, strlen($data)) === $data));
fclose($peer);
run_task(fn () => var_dump(GAsync::fread($socket, 10)));

$file = tmpfile();
fwrite($file, base64_encode($data));
$path = stream_get_meta_data($file)['uri'];
run_task(function () use ($path, $data) {
    var_dump(read_all(GAsync::fopen("php://filter/read=convert.base64-decode/resource=$path", 'r')) === $data);
    file_put_contents($path, gzencode($data));
    var_dump(read_all(GAsync::fopen("compress.zlib://$path", 'r')) === $data);
});
?>
--EXPECT--
bool(true)
string(0) ""
bool(true)
bool(true)
