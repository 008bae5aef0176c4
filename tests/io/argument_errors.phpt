--TEST--
GAsync::fread(), fwrite() and fclose(): bad arguments come first, in both forms
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

$closed = fopen('php://memory', 'r+');
fclose($closed);
$readOnly = fopen(__FILE__, 'r');
$writeOnly = fopen('/dev/null', 'w');

foreach (['plain' => null, 'callback' => say('never')] as $form => $callback) {
    echo "$form\n";
    attempt('length 0', fn () => GAsync::fread($readOnly, 0, $callback));
    attempt('length -1', fn () => GAsync::fread($readOnly, -1, $callback));
    attempt('read closed', fn () => GAsync::fread($closed, 1, $callback));
    attempt('read context', fn () => GAsync::fread(stream_context_create(), 1, $callback));
    attempt('read mode', fn () => GAsync::fread($writeOnly, 1, $callback));
    attempt('write closed', fn () => GAsync::fwrite($closed, '', $callback));
    attempt('write int', fn () => GAsync::fwrite(1, 'x', $callback));
    attempt('write mode', fn () => GAsync::fwrite($readOnly, 'x', $callback));
}
attempt('close closed', fn () => GAsync::fclose($closed));
attempt('close null', fn () => GAsync::fclose(null));
GAsync::run(3600);
?>
--EXPECT--
plain
length 0: InvalidArgumentException
length -1: InvalidArgumentException
read closed: InvalidArgumentException
read context: InvalidArgumentException
read mode: InvalidArgumentException
write closed: InvalidArgumentException
write int: InvalidArgumentException
write mode: InvalidArgumentException
callback
length 0: InvalidArgumentException
length -1: InvalidArgumentException
read closed: InvalidArgumentException
read context: InvalidArgumentException
read mode: InvalidArgumentException
write closed: InvalidArgumentException
write int: InvalidArgumentException
write mode: InvalidArgumentException
close closed: InvalidArgumentException
close null: InvalidArgumentException
