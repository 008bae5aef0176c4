--TEST--
Files, php://memory and php://temp: what is written is read back, at any read length
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

run_task(function () {
    $data = payload(150001);
    $streams = [
        'file' => tmpfile(),
        'memory' => fopen('php://memory', 'w+'),
        'temp' => fopen('php://temp', 'w+'),
        'temp that spills' => fopen('php://temp/maxmemory:70000', 'w+'),
    ];
    foreach ($streams as $name => $stream) {
        echo $name, ': ', GAsync::fwrite($stream, $data), ' ', GAsync::fwrite($stream, '');
        foreach ([1000, 8191, 8192, 40000, 65536, 65537, PHP_INT_MAX] as $length) {
            rewind($stream);
            echo ' ', (int) (read_all($stream, $length) === $data);
        }
        echo ' ', json_encode([GAsync::fread($stream, 1), feof($stream), ftell($stream)]), "\n";
    }
});
?>
--EXPECT--
file: 150001 0 1 1 1 1 1 1 1 ["",true,150001]
memory: 150001 0 1 1 1 1 1 1 1 ["",true,150001]
temp: 150001 0 1 1 1 1 1 1 1 ["",true,150001]
temp that spills: 150001 0 1 1 1 1 1 1 1 ["",true,150001]
