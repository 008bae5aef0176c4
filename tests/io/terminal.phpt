--TEST--
Terminals: a read waits in the kernel, and does not spin
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GAsync\GDriver\GDriver;

require __DIR__ . '/streams.inc';

$process = proc_open(['sh', '-c', 'read line; echo "got $line"; read line'], [['pty'], ['pty']], $pipes);
var_dump(GDriver::isPollable($pipes[1]));

GAsync::async(function () use ($pipes) {
    for ($text = ''; !str_contains($text, "got hello\r\n"); $text .= GAsync::fread($pipes[1], 100)) {
    }
    echo json_encode($text), "\n";
    GAsync::fwrite($pipes[0], "\n");
});
var_dump(count_turns() < 10);
run_task(fn () => GAsync::fwrite($pipes[0], "hello\n"));
proc_terminate($process);
?>
--EXPECT--
bool(true)
bool(true)
"hello\r\ngot hello\r\n"
