--TEST--
Pipes: a named pipe gives what is there, and can have data after an end
--EXTENSIONS--
gasync
posix
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

$path = sys_get_temp_dir() . '/gasync-' . getmypid() . '.fifo';
posix_mkfifo($path, 0600);
$reader = fopen($path, 'rn');
run_task(function () use ($path, $reader) {
    foreach ([100, 65536] as $length) {
        $writer = fopen($path, 'w');
        GAsync::usleep(1000, fn () => fwrite($writer, 'short'));
        var_dump(GAsync::fread($reader, $length));
        fclose($writer);
        var_dump(GAsync::fread($reader, $length));
    }
});
unlink($path);
?>
--EXPECT--
string(5) "short"
string(0) ""
string(5) "short"
string(0) ""
