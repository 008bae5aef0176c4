--TEST--
Wrappers: empty reads and short writes are tried again, and '' means the end only
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

$pieces = ['', '', 'data', ''];
$written = '';
$stream = Wrapper::open(
    read: function () use (&$pieces) {
        return array_shift($pieces);
    },
    eof: function () use (&$pieces) {
        return !$pieces;
    },
    write: function (string $data) use (&$written) {
        static $calls = 0;
        $written .= $taken = substr($data, 0, $calls++ % 3);
        return strlen($taken);
    },
);
run_task(fn () => var_dump(GAsync::fread($stream, 10), GAsync::fread($stream, 10), GAsync::fwrite($stream, 'abcdefg')));
var_dump($written);
?>
--EXPECT--
string(4) "data"
string(0) ""
int(7)
string(7) "abcdefg"
