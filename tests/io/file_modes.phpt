--TEST--
Files: every mode that allows a direction works, and a file that grows can be read on
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

$path = tempnam(sys_get_temp_dir(), 'gasync');
unlink($path);
run_task(function () use ($path) {
    foreach (['x' => 'xxxxxx', 'c' => 'ccc', 'r+' => 'r', 'ab' => 'a'] as $mode => $data) {
        GAsync::fwrite(GAsync::fopen($path, $mode), $data);
        echo "$mode: ", file_get_contents($path), "\n";
    }

    $reader = GAsync::fopen($path, 'rb');
    $writer = GAsync::fopen($path, 'w');
    foreach ([10, 65536] as $length) {
        attempt('at the end', fn () => GAsync::fread($reader, $length));
        GAsync::fwrite($writer, 'more');
        attempt('grown', fn () => GAsync::fread($reader, $length));
    }
});
unlink($path);
?>
--EXPECT--
x: xxxxxx
c: cccxxx
r+: rccxxx
ab: rccxxxa
at the end: ""
grown: "more"
at the end: ""
grown: "more"
