--TEST--
Each task's output buffers hold only its own text
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

ob_start();
$texts = GAsync::map(['a', 'b'], function (string $name) {
    echo "[$name]";
    ob_start();
    echo "{$name}1";
    GAsync::yield();
    ob_start(fn (string $text) => strtoupper($text));
    echo "{$name}2";
    GAsync::yield();
    $level = ob_get_level();
    ob_end_flush();
    return ob_get_clean() . " at $level";
});
echo json_encode([$texts, ob_get_clean()]), "\n";

GAsync::async(function () {
    ob_start();
    echo "left open\n";
    settle();
});
GAsync::async(fn () => print("unbuffered\n"));
GAsync::run();
var_dump(ob_get_level());
?>
--EXPECT--
[["a1A2 at 3","b1B2 at 3"],"[a][b]"]
unbuffered
left open
int(0)
