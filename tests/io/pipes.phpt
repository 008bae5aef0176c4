--TEST--
Pipes: a subprocess is fed and read at the same time
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

$process = proc_open(['cat'], [['pipe', 'r'], ['pipe', 'w']], $pipes);
$data = payload(500000);
GAsync::async(function () use ($pipes, $data) {
    GAsync::fwrite($pipes[0], $data);
    GAsync::fclose($pipes[0]);
});
run_task(fn () => var_dump(read_all($pipes[1]) === $data));
var_dump(proc_close($process));

$pipe = popen('echo from popen; exit 3', 'r');
run_task(fn () => print(read_all($pipe, 4)));
var_dump(pclose($pipe));
?>
--EXPECT--
bool(true)
int(0)
from popen
int(3)
